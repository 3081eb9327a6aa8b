import { expect, test } from 'vitest';
import { figuresIn } from '../../../engine/effects/words.ts';
import { content } from '../testing/content.ts';
import { hardshipWords } from './hardship-words.ts';

test.each(content.hardships.all)('$name shows its numbers, and says whose they are', (hardship) => {
  const words = hardshipWords(hardship);
  const prose = words.filter((piece) => typeof piece === 'string').join('');
  expect(figuresIn(words)).not.toEqual([]);
  if (hardship.heldBy === 'enemies') expect(prose).toMatch(/enem(y|ies)/i);
});
