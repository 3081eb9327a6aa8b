import { expect, test } from 'vitest';
import { cardOf, content } from '../testing/content.ts';
import { termsOfCard } from './card-terms.ts';

test('a card explains what it makes, and the element that this inflicts', () => {
  const names = termsOfCard(content, cardOf('plague'), []).map(({ type }) => type.name);
  expect(names).toEqual(['Stinger', 'Swarm']);
});

test('no card explains a term twice', () => {
  for (const upgrade of content.upgrades.all) {
    const types = termsOfCard(content, cardOf(upgrade), []).map(({ type }) => type);
    expect(types).toEqual([...new Set(types)]);
  }
});
