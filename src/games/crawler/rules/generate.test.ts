import { afterAll, describe, expect, test } from 'vitest';
import { sum } from '../../../engine/core/maths.ts';
import { FULL_RUN, sampleOrFull } from '../../../engine/testing/counts.ts';
import { content } from '../testing/board.ts';
import { distinct, expectRate, percentOf, wholeNumbers } from '../testing/chance.ts';
import { cellsIn, has, type Room, sampleRooms } from '../testing/rooms.ts';
import { outOfReach } from '../testing/solver.ts';

const rooms = sampleRooms(sampleOrFull(2000, 100_000), 100);

const between = (first: number, last = 100) =>
  rooms.filter(({ number }) => number >= first && number <= last);
const everyCell = (kindOrId: string, among = rooms) => among.flatMap((room) => cellsIn(room, kindOrId));
const countsOf = (kindOrId: string, among = rooms) => among.map((room) => cellsIn(room, kindOrId).length);
const mean = (values: number[]) => sum(values, (value) => value) / values.length;
const isSpecial = ({ id }: { id?: string }) => id === 'crawler:mirror' || id === 'crawler:dice';

/** An unrolled dice counts as 6. */
const totalOf = (kind: string, among: Room[]) => sum(everyCell(kind, among), ({ value }) => value ?? 6);

describe('rates', () => {
  const roomsWith = (kind: string, first: number) => between(first).map((room) => has(room, kind));
  const hasTwo = (kind: string) => countsOf(kind).flatMap((count) => (count > 0 ? [count === 2] : []));
  const doorAt = (x: number, y: number) => everyCell('door').map((door) => door.x === x && door.y === y);
  // Room 1's first enemy is always ordinary.
  const enemies = everyCell('enemy', between(2));

  const RATES = [
    ['door at the top right', 100 / 3, doorAt(5, 0)],
    ['door at the bottom left', 100 / 3, doorAt(0, 5)],
    ['door at the bottom right', 100 / 3, doorAt(5, 5)],
    ['potion', 40, roomsWith('potion', 1)],
    ['fireball', 15, roomsWith('fireball', 1)],
    ['gold, from room 4', 25, roomsWith('gold', 4)],
    ['pouch', 10, roomsWith('pouch', 1)],
    ['potion and fireball together', 6, rooms.map((room) => has(room, 'potion') && has(room, 'fireball'))],
    ['passive, from room 6', 15, roomsWith('passive', 6)],
    ['blocks', 20, roomsWith('block', 1)],
    ['two blocks, where there are any', 50, hasTwo('block')],
    ['mines, from room 2', 30, roomsWith('mine', 2)],
    ['two mines, where there are any', 50, hasTwo('mine')],
    ['special enemy', 10, enemies.map(isSpecial)],
    ['mirror', 5, enemies.map(({ id }) => id === 'crawler:mirror')],
    ['dice', 5, enemies.map(({ id }) => id === 'crawler:dice')],
    // Each enemy that is not special has a 15% chance, so a room of n such has none at 0.85 to the nth.
    ...[2, 3, 4].map((count) => {
      const plain = (room: Room) => cellsIn(room, 'enemy').filter((cell) => !isSpecial(cell));
      const among = between(2).filter((room) => plain(room).length === count);
      const trials = among.map((room) => has(room, 'crawler:archer'));
      return [`archer, among ${count} enemies not special`, 100 * (1 - 0.85 ** count), trials] as const;
    }),
  ] as const;

  test.each(RATES)('%s', (_, percent, trials) => expectRate(trials, percent));

  afterAll(() => {
    if (!FULL_RUN) return;
    const rows = RATES.map(
      ([name, percent, trials]) =>
        `| ${name} | ${percent.toFixed(2)}% | ${percentOf(trials).toFixed(2)}% | ${trials.length} |`,
    );
    console.log(['| Rate | Specified | Measured | Trials |', '|---|--:|--:|--:|', ...rows].join('\n'));
  });
});

describe('ranges', () => {
  test.each([
    ['dagger', 1, 2],
    ['sword', 2, 3],
    ['bow', 3, 5],
    ['mace', 4, 6],
    ['shield', 5, 8],
    ['crossbow', 7, 10],
    ['legendary', 9, 12],
    ['potion', 3, 6],
    ['fireball', 10, 10],
    ['gold', 10, 20],
    ['pouch', 20, 20],
    ['mirror', 0, 0],
  ])('a %s takes every value from %i to %i, and no other', (name, min, max) => {
    const values = everyCell(`crawler:${name}`).map(({ value }) => value);
    expect(distinct(values)).toEqual(wholeNumbers(min, max));
  });

  test.each([
    ['door', 1, 1],
    ['enemy', 1, 4],
    ['crawler:archer', 0, 1],
    ['passive', 0, 1],
    ['block', 0, 2],
    ['mine', 0, 2],
  ])('of "%s" a room has %i to %i', (kind, min, max) => {
    expect(distinct(countsOf(kind))).toEqual(wholeNumbers(min, max));
  });

  test('a dice has no value yet, and every enemy but a mirror has at least 1', () => {
    expect(everyCell('crawler:dice').filter(({ value }) => value !== undefined)).toEqual([]);
    expect(everyCell('enemy').filter((cell) => !isSpecial(cell) && !cell.value)).toEqual([]);
  });

  test('ordinary enemies have seven looks, and all seven passives are sold', () => {
    const ordinary = everyCell('enemy').filter((cell) => !isSpecial(cell) && cell.id !== 'crawler:archer');
    expect(new Set(ordinary.map(({ id }) => id)).size).toBe(7);
    expect(new Set(everyCell('passive').map(({ id }) => id)).size).toBe(7);
  });
});

describe('depth', () => {
  const STRETCHES = [between(1, 4), between(5, 9), between(10, 19), between(20, 29), between(30, 100)];
  const expectRising = (figures: number[]) => expect(figures).toEqual(distinct(figures));

  test('there are more enemies with depth', () => {
    expectRising(STRETCHES.map((among) => mean(countsOf('enemy', among))));
  });

  test('weapons are better with depth', () => {
    expectRising(STRETCHES.map((among) => totalOf('weapon', among) / everyCell('weapon', among).length));
  });

  test('each weapon is first found in the room that its entry names', () => {
    for (const { id, fromRoom } of content.weapons.all) {
      expect(everyCell(id, between(1, fromRoom - 1))).toEqual([]);
      expect(everyCell(id, between(fromRoom, fromRoom + 5))).not.toEqual([]);
    }
  });

  test('a look suits its value: every rat is weaker than every ogre', () => {
    const valuesOf = (id: string) => distinct(everyCell(id).map(({ value }) => value));
    expect(Math.max(...valuesOf('crawler:rat'))).toBeLessThan(Math.min(...valuesOf('crawler:ogre')));
  });

  test('the total of one deep room strays from 30 by up to 15%', () => {
    const numbered = between(50).filter((room) => !cellsIn(room, 'enemy').some(isSpecial));
    expect(distinct(numbered.map((room) => totalOf('enemy', [room])))).toEqual(wholeNumbers(26, 35));
  });

  // On the line from 4 in room 1 to 30 in room 50, room 15 has 11.4 and room 35 has 22.
  test.each([
    [10, 20, 11.4],
    [30, 40, 22],
    [50, 55, 30],
    [56, 80, 30],
    [81, 100, 30],
  ])('in rooms %i to %i the enemies total about %d', (first, last, total) => {
    const among = between(first, last);
    expect(totalOf('enemy', among) / among.length).toBeCloseTo(total, 0);
  });

  // On the line from 120% in room 1 to 55% in room 50, room 15 has 101% and room 35 has 75%.
  test.each([
    [10, 20, 1.01],
    [30, 40, 0.75],
    [50, 100, 0.55],
  ])('in rooms %i to %i the weapons come to about %d of the enemies', (first, last, share) => {
    const among = between(first, last);
    expect(totalOf('weapon', among) / totalOf('enemy', among)).toBeCloseTo(share, 1);
  });
});

describe('placing', () => {
  test('nothing is put on the start', () => {
    expect(rooms.filter(({ cells }) => cells.some(({ x, y }) => x === 0 && y === 0))).toEqual([]);
  });

  test('no mine is under a thing, or on another mine', () => {
    expect(rooms.filter((room) => cellsIn(room, 'mine').length !== room.mineCount)).toEqual([]);
  });

  test('the door, every enemy and every item can be reached without a guess', () => {
    expect(rooms.filter(({ cells }) => outOfReach(cells).length > 0)).toEqual([]);
  });
});
