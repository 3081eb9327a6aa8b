import { describe, expect, test } from 'vitest';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { must } from '../../../engine/testing/must.ts';
import { goTo, waysFrom } from '../testing/journey.ts';
import { nameOf } from '../testing/names.ts';
import { plain, plainWith } from '../testing/plain.ts';
import { newRun } from '../testing/scene.ts';
import { shipped } from '../testing/shipped.ts';
import { SIDES } from './doors.ts';
import { beyond, isKnown, planDungeon, type Room } from './map.ts';
import { MAP_REACH } from './tuning.ts';
import { menaceOf, wavesOf } from './waves.ts';

const SEEDS = Array.from({ length: sampleOrFull(100, 5000) }, (_, index) => `map ${index}`);

describe.each(shipped.dungeons.map((dungeon, level) => ({ ...dungeon, level })))('$name', (dungeon) => {
  const maps = SEEDS.map((seed) => ({ seed, rooms: planDungeon(shipped, seed, dungeon.level) }));
  const seedsWhere = (isWrong: (rooms: Room[]) => boolean) =>
    maps.filter(({ rooms }) => isWrong(rooms)).map(({ seed }) => seed);

  test('has every room that it lists, each on a cell of its own within the map', () => {
    const kinds = ['start', ...dungeon.path, 'boss', ...dungeon.branches].join();
    const isOffMap = ({ x, y }: Room) => Math.abs(x) > MAP_REACH.x || Math.abs(y) > MAP_REACH.y;
    expect(seedsWhere((rooms) => rooms.map(({ kind }) => kind).join() !== kinds)).toEqual([]);
    expect(seedsWhere((rooms) => new Set(rooms.map(({ x, y }) => `${x} ${y}`)).size < rooms.length)).toEqual(
      [],
    );
    expect(seedsWhere((rooms) => rooms.some(isOffMap))).toEqual([]);
  });

  test('is connected, and no way to the boss is shorter than its path', () => {
    const hasAShortCut = (rooms: Room[]) => {
      const ways = waysFrom(rooms, must(rooms[0]));
      return rooms.some((room) => ways.get(room)?.length !== room.distance);
    };
    expect(seedsWhere(hasAShortCut)).toEqual([]);
    expect(
      seedsWhere(
        (rooms) => !rooms.some(({ distance, kind }) => kind === 'boss' && distance > dungeon.path.length),
      ),
    ).toEqual([]);
  });

  test("its first room and its boss's have one door each", () => {
    const isThoroughfare = (rooms: Room[], room: Room) =>
      ['start', 'boss'].includes(room.kind) && SIDES.filter((side) => beyond(rooms, room, side)).length > 1;
    expect(seedsWhere((rooms) => rooms.some((room) => isThoroughfare(rooms, room)))).toEqual([]);
  });

  test('each of its presets leads a room, so that any can be hunted', () => {
    const lacksOne = (rooms: Room[]) =>
      dungeon.presets.some((one) => !rooms.some(({ presets }) => presets[0] === one));
    expect(seedsWhere(lacksOne)).toEqual([]);
  });

  test('uses all of its own layouts and no other, and differs from seed to seed', () => {
    const used = new Set(maps.flatMap(({ rooms }) => rooms.map(({ layout }) => layout.id)));
    const own = shipped.layouts.all.filter((layout) => layout.dungeon === dungeon.id);
    expect(used).toEqual(new Set(own.map(({ id }) => id)));
    const shapes = maps.slice(0, 100).map(({ rooms }) => rooms.map(({ x, y }) => [x, y]).join());
    expect(new Set(shapes).size).toBeGreaterThan(90);
  });
});

test('the largest dungeon that a pack may list has room for all of it', () => {
  const upper = { path: Array(6).fill('fight'), branches: Array(7).fill('forge') };
  const content = plainWith({ dungeons: { upper } });
  expect(new Set(SEEDS.map((seed) => planDungeon(content, seed, 0).length))).toEqual(
    new Set([1 + 6 + 1 + 7]),
  );
});

test('a room is on the map once it has been seen through a door', () => {
  const run = newRun('known');
  const { rooms } = run.state;
  const path = () => rooms.slice(0, 5).map((room) => isKnown(rooms, room));
  expect(path()).toEqual([true, true, false, false, false]);
  goTo(run, 'fight');
  expect(path()).toEqual([true, true, true, false, false]);
});

describe('along a path of three rooms, with 1 to 3 waves of 2 to 4 tanks', () => {
  const journeyAt = (level: number, at: number) => ({
    ...newRun('waves').state,
    rooms: planDungeon(plain, 'waves', level),
    level,
    at,
  });

  test('fights grow evenly, and the boss comes alone', () => {
    const sizes = [0, 1, 2, 3, 4].map((at) => wavesOf(plain, journeyAt(0, at)).map(({ length }) => length));
    expect(sizes).toEqual([[], [2], [3, 3], [4, 4, 4], [1]]);
  });

  test("the preset that the map shows first is half of each wave, and all of the first fight's", () => {
    const names = (at: number) => must(wavesOf(plain, journeyAt(0, at))[0]).map(({ type }) => nameOf(type));
    const [lead, other] = must(journeyAt(0, 3).rooms[3]).presets.map(nameOf);
    expect(names(1)).toEqual(['gunner', 'gunner']);
    expect(names(3)).toEqual([lead, other, lead, other]);
  });

  test.each([
    [0, 1, 1 * 1.1, 1],
    [0, 4, 1 * 1.4, 1],
    [1, 1, 2 * 1.1, 3],
    [2, 1, 2 * 2 * 1.1, 3 * 1.5],
    [3, 1, 2 * 2 * 2 * 1.1, 3 * 1.5 * 1.5],
    [9999, 0, 10_000, 100],
  ])(
    'in dungeon %i, %i doors in, tanks have %d times the health and %d times the damage',
    (level, at, vigour, power) => {
      expect(menaceOf(plain, journeyAt(level, at))).toEqual({ vigour: expect.closeTo(vigour), power });
    },
  );
});
