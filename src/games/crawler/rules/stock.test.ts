// What the first five rooms promise. The rates that hold at any depth are in generate.test.ts.

import { expect, test } from 'vitest';
import { sum } from '../../../engine/core/maths.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { distinct, expectRate, seeds } from '../testing/chance.ts';
import { cellsIn, has, type Room, roomOf } from '../testing/rooms.ts';

const openings = seeds(sampleOrFull(600, 20_000)).map((seed) => ({
  first: roomOf(seed, 1),
  rooms: [1, 2, 3, 4, 5].map((number) => roomOf(seed, number)),
}));
const firstRooms = openings.map(({ first }) => first);

const numbersWith = (kind: string, rooms: Room[]) =>
  rooms.filter((room) => has(room, kind)).map(({ number }) => number);

/** An unrolled dice counts as 6. */
const meanInFirstRoom = (kind: string) =>
  sum(firstRooms, (room) => sum(cellsIn(room, kind), ({ value }) => value ?? 6)) / firstRooms.length;

test('room 1 always has an ordinary enemy', () => {
  const unusual = ['crawler:archer', 'crawler:mirror', 'crawler:dice'];
  const hasOrdinary = (room: Room) => cellsIn(room, 'enemy').some(({ id = '' }) => !unusual.includes(id));
  expect(firstRooms.filter((room) => !hasOrdinary(room))).toEqual([]);
});

test('room 1 always has a melee weapon', () => {
  const melee = ['dagger', 'sword', 'mace', 'shield', 'legendary'];
  expect(firstRooms.filter((room) => !melee.some((name) => has(room, `crawler:${name}`)))).toEqual([]);
});

test("room 1's enemies total about 4, and its weapons about 120% of that", () => {
  expect(meanInFirstRoom('enemy')).toBeCloseTo(4, 0);
  expect(meanInFirstRoom('weapon') / 4).toBeCloseTo(1.2, 1);
});

test('mines start in room 2', () => {
  expect(distinct(openings.flatMap(({ rooms }) => numbersWith('mine', rooms)))).toEqual([2, 3, 4, 5]);
});

test('blocks start in room 1', () => {
  const blocked = firstRooms.map((room) => has(room, 'block'));
  expectRate(blocked, 20);
});

test('two of rooms 1 to 3 have gold for certain, and the third has its usual chance', () => {
  const piles = openings.map(({ rooms }) => numbersWith('gold', rooms.slice(0, 3)).length);
  const allThree = piles.map((count) => count === 3);
  expect(distinct(piles)).toEqual([2, 3]);
  expectRate(allThree, 25);
});

test('exactly one of the first five rooms sells a passive', () => {
  expect(distinct(openings.map(({ rooms }) => numbersWith('passive', rooms).length))).toEqual([1]);
});

test.each([3, 4, 5])('that is room %i for a third of seeds', (number) => {
  const chosen = openings.map(({ rooms }) => numbersWith('passive', rooms).includes(number));
  expectRate(chosen, 100 / 3);
});
