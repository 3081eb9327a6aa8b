import { expect, test } from 'vitest';
import { blankTally, noteFight, tallySchema } from './tally.ts';
import { scene } from './testing/scene.ts';

test('a tally counts damage by its source and without overkill, kills, damage taken, and each kind met once', () => {
  const staged = scene({ enemies: { a: { health: 15 } }, shots: { bolt: {} } });
  const tally = blankTally();
  staged.world.emit = (event) => noteFight(tally, staged.arena, event);
  staged.spawn('b', { x: 600, y: 60 });
  staged.spawn('b', { x: 700, y: 60 });
  staged.act(staged.the('c'), staged.hero, { do: 'damage', amount: 7 });
  staged.do({ do: 'damage', amount: 2 }).fire().fire().play(20);
  expect(tallySchema.parse(tally)).toEqual({
    score: 0,
    kills: 1,
    damageTaken: 7,
    damageDealt: [
      { source: 'hero', amount: 2 },
      { source: 'bolt', amount: 13 },
    ],
    seen: ['test:b'],
  });
});
