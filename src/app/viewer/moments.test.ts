import { expect, test } from 'vitest';
import { markNear, nextRoom, previousRoom, roomAt } from './moments.ts';

const MARKS = [
  { kind: 'room', at: 0, depth: 1 },
  { kind: 'hit', at: 95, damage: 3 },
  { kind: 'room', at: 100, depth: 2 },
  { kind: 'pick', at: 103, id: 'silk' },
  { kind: 'room', at: 200, depth: 3 },
];

test('a room begins at its mark', () => {
  expect([99, 100].map((place) => roomAt(MARKS, place))).toEqual([1, 2]);
  expect([99, 100, 200].map((place) => nextRoom(MARKS, place))).toEqual([100, 200, undefined]);
});

test("going back finds this room's start, or from just after that, the one before", () => {
  expect([250, 210, 5].map((place) => previousRoom(MARKS, place, 10))).toEqual([200, 100, 0]);
});

test('pointing finds the nearest pick or hit within reach', () => {
  expect([98, 100, 150].map((place) => markNear(MARKS, place, 10)?.kind)).toEqual(['hit', 'pick', undefined]);
});
