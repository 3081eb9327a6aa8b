import { expect, test } from 'vitest';
import { at, board } from '../testing/board.ts';
import { followPlans } from './plan.ts';

test('a walk is followed without thinking, and planned again once an undo has left it', () => {
  const run = board('@ . . . . 1', { practice: true });
  const plannedFrom = [];
  const next = followPlans(({ board: { heroTile } }) => {
    plannedFrom.push(heroTile);
    return { type: 'walk', path: [1, 2, 3].map((steps) => heroTile + steps) };
  });
  run.play(next(run.encounter)).play(next(run.encounter)).play({ type: 'undo' });
  run.play(next(run.encounter));
  expect([plannedFrom, run.board.heroTile]).toEqual([[at(0, 0), at(1, 0)], at(2, 0)]);
});
