import { expect, test } from 'vitest';
import { at, board, content, sword } from '../testing/board.ts';
import { art, sceneryOf } from './art.ts';
import { LESSONS } from './lessons.ts';
import { narrate, surroundings, tileLabels } from './narration.ts';
import { scheme } from './scheme.ts';

test('a turn is told in the order it happened', () => {
  const run = board('@ 5 A2', { bag: [sword(3)] }).move('right');
  expect(narrate(run.encounter, run.events)).toBe(
    'Killed the Slime. The Sword is spent. Lost 2 health, leaving 18. An arrow from C1. Lost 1 health, leaving 17.',
  );
});

test('a neighbouring dice is told as a range of costs', () => {
  expect(surroundings(board('@ ?', { bag: [sword(3)] }).encounter)).toContain('Sword costs 0–9 health');
});

test('labels tell the clue, and betray no mine', () => {
  const labels = tileLabels(board('@ * . *').encounter);
  expect([at(0, 0), at(1, 0), at(0, 1), at(3, 0)].map((tile) => labels[tile])).toEqual([
    'A1: You, 1 mine beside',
    'B1: May be mined',
    'A2: May be mined',
    'D1: Unexplored',
  ]);
});

test('the scenery changes every ten rooms, without end', () => {
  const rooms = Array.from({ length: 120 }, (_, index) => index + 2);
  const changes = rooms.filter((room) => sceneryOf(content, room) !== sceneryOf(content, room - 1));
  expect(changes).toEqual([11, 21, 31, 41, 51, 61, 71, 81, 91, 101, 111, 121]);
});

test.each(LESSONS)(
  'the $id lesson names only real controls and sprites, and no key on a touch screen',
  (lesson) => {
    const named = [...lesson.text.matchAll(/\{(\w+)\}/g)].map(([, action]) => action);
    expect(Object.keys(scheme.actions)).toEqual(expect.arrayContaining(named));
    expect(lesson.touchText ?? lesson.text).not.toContain('{');
    if (typeof lesson.sprite === 'string') expect(art.shipped.has(lesson.sprite)).toBe(true);
  },
);
