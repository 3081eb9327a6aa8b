import { expect, test } from 'vitest';
import { openStream } from '../../src/engine/core/random.ts';
import { sampleOrFull } from '../../src/engine/testing/counts.ts';
import { RELEASED_GAMES } from '../games.ts';
import { extremePacks } from './extremes.ts';
import { endure, withPack } from './ordeal.ts';

const INPUTS = sampleOrFull(300, 900);

test.each(RELEASED_GAMES)('$id: an extreme pack is refused, or can be played and saved', (tested) => {
  const count = sampleOrFull(tested.id === 'crawler' ? 30 : 6, 300);
  const nextPack = extremePacks(tested.game.content);
  let played = 0;
  for (let seed = 0; seed < count; seed++) {
    const stream = openStream(`${seed}`, 'extremes');
    const text = nextPack(stream);
    try {
      const modded = withPack(tested, text);
      if (!modded) continue;
      endure(modded, stream, text, INPUTS);
      played++;
    } catch (cause) {
      throw new Error(`the pack of seed ${seed} breaks the game`, { cause });
    }
  }
  expect(played, 'enough packs get past the loader').toBeGreaterThanOrEqual(count / 3);
});
