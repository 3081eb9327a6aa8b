import { expect, test } from 'vitest';
import { openPage } from '../../../platform/testing/page.ts';

await openPage();
const { LESSONS } = await import('./lessons.ts');
const { box, content, FLOOR, Yard } = await import('../testing/yard.ts');

const tuck = LESSONS.find(({ id }) => id === 'tuck');

function situationIn(yard) {
  return { content, climb: yard.state.climb, events: [], isFamiliar: false };
}

test('drawing the hammer in is taught to a knight who dangles from it, until it is asked in', () => {
  const yard = new Yard({ rocks: [FLOOR, box(1, -2.3, 20, -2.1)] }).sweep(0, -2.3, 10).play(60, { move: 1 });
  yard.play(0, { move: 0 }).sweep(2.3, 0, 20).play(60);
  expect(tuck.isNeeded(situationIn(yard))).toBe(true);
  expect(tuck.isDone(situationIn(yard))).toBe(false);

  yard.play(1, { aim: { x: 0.4, y: 0 } });
  expect(tuck.isDone(situationIn(yard))).toBe(true);
});

test('it is not taught to a knight who swings, vaults and rests on open ground', () => {
  const yard = new Yard({ rocks: [FLOOR] });
  const aims = [
    { x: 2.3, y: 0 },
    { x: 0, y: -2.3 },
    { x: 0, y: 2.3 },
    { x: -2.3, y: 0 },
  ];
  const ticks = aims.flatMap((aim) => Array.from({ length: 120 }, () => aim));
  expect(ticks.filter((aim) => tuck.isNeeded(situationIn(yard.play(1, { aim }))))).toEqual([]);
});
