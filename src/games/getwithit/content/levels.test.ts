import { describe, expect, test } from 'vitest';
import { livingEnemies } from '../../../engine/arena/bodies.ts';
import { distance } from '../../../engine/arena/geometry.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { ignoreEvent } from '../../../engine/runs/run.ts';
import { inputsOn } from '../../../engine/runs/tape.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { circleOf, homeOf } from '../rules/foes.ts';
import { getwithit } from '../rules/game.ts';
import { centreOver, touchesSlab } from '../rules/knight-shape.ts';
import { LESSONS, SCENERIES } from '../rules/level-schema.ts';
import { readMap } from '../rules/maps/read-map.ts';
import { loaded, recordedRunOf } from '../testing/level-runs.ts';
import { reachOnFoot } from '../testing/on-foot.ts';
import { levelPackText, MAPS } from '../testing/own-maps.ts';
import { area, box, Yard } from '../testing/yard.ts';
import { PROP_NAMES } from '../view/scenery/props/catalogue.ts';
import { PACKS } from './packs.ts';

const { content } = loaded;
const levels = content.levels.all;
const IF_CHANGED = 'after a change to a level or to the rules, run `npm run record:levels`';

test('there are six, each with its own scenery, and only the last has the Lady Knight', () => {
  expect(levels.map(({ id }) => id)).toEqual(SCENERIES.map((name) => `getwithit:${name}`));
  expect(levels.map(({ scenery }) => scenery)).toEqual([...SCENERIES]);
  expect(levels.map(({ goal }) => goal.figure)).toEqual(['door', 'door', 'door', 'door', 'door', 'lady']);
});

test('their maps are read without a warning', () => {
  expect(MAPS.flatMap((map) => readMap(map).warnings)).toEqual([]);
});

test('every move has a lesson, no later than the level that first needs it', () => {
  const firstWith = (has) => levels.findIndex(has);
  for (const move of LESSONS) {
    const taught = firstWith(({ lessons }) => lessons.some(({ lesson }) => lesson === move));
    const needed = firstWith(({ route }) => route.some((waypoint) => waypoint.move === move));
    expect(taught, move).toBe(move === 'swing' ? 0 : needed);
  }
});

describe.each(levels)('$name', (level) => {
  test('its recorded run finishes it with every coin', () => {
    const { seed, setup, tape } = recordedRunOf(level);
    const state = getwithit.start(content, { seed, setup });
    for (const input of inputsOn(tape)) getwithit.step(content, state, input, ignoreEvent);
    getwithit.dispose(state);
    expect(state.splits, IF_CHANGED).toMatchObject([{ level: level.id, coins: level.coins.length }]);
  });

  test('walking and jumping lead to its first hammer move, and not to its goal', () => {
    const { places, finishes } = reachOnFoot(level);
    const firstMove = level.route.findIndex(({ move }) => move !== 'walk' && move !== 'jump');
    const takeOff = centreOver(level.route[firstMove - 1]);
    expect(places.some((place) => distance(place, takeOff) < 0.2)).toBe(true);
    expect(finishes).toBe(false);
  });

  test('it begins and ends with talk, among known speakers who are not the Princess', () => {
    const speakers = content.speakers.all
      .map(({ name }) => name)
      .filter((name) => !name.includes('Princess'));
    expect(level.dialogues.some((dialogue) => touchesSlab(centreOver(level.start), dialogue))).toBe(true);
    expect(level.goal.lines).not.toEqual([]);
    for (const { speaker } of [level.goal, ...level.dialogues].flatMap(({ lines }) => lines)) {
      expect(speakers).toContain(speaker);
      if (level.goal.figure !== 'lady') expect(speaker).not.toContain('Lady');
    }
  });

  test('it has a par, 3 to 5 checkpoints, and only props that can be drawn', () => {
    expect(level.parSeconds).toBeGreaterThan(0);
    expect([3, 4, 5]).toContain(level.checkpoints.length);
    expect(level.props.filter(({ sprite }) => !PROP_NAMES.includes(sprite))).toEqual([]);
  });

  test('it has 20 to 40 coins, and a third of them are on detours, off the main path', () => {
    const nearestTo = (coin) => level.route.toSorted((a, b) => distance(a, coin) - distance(b, coin))[0];
    const mainPath = level.route.filter(({ forCoins }) => !forCoins).map(centreOver);
    const offPath = level.coins.filter(
      (coin) => nearestTo(coin).forCoins && mainPath.every((place) => distance(place, coin) > 2.5),
    );
    expect(level.coins.length).toBeGreaterThanOrEqual(20);
    expect(level.coins.length).toBeLessThanOrEqual(40);
    expect(offPath.length).toBeGreaterThanOrEqual(level.coins.length / 3);
  });

  test('nothing reaches a knight who waits at the start or a checkpoint, and no goblin leaves its floor', () => {
    const havens = [level.start, ...level.checkpoints];
    for (const start of havens.slice(sampleOrFull(havens.length - 1, 0))) {
      const { rocks, traps, enemies, crumbling } = level;
      const yard = new Yard({ rocks, traps, enemies, crumbling, start }).play(ticksIn(10));
      const { climb } = yard.state;
      const goblins = livingEnemies(climb.arena).filter(({ type }) => type.id === 'getwithit:goblin');
      const penned = goblins.filter((one) => Math.abs(circleOf(climb, one).y - homeOf(climb, one).y) < 1.5);
      getwithit.dispose(yard.state);
      expect(yard.heard('hurt')).toEqual([]);
      expect(penned).toHaveLength(enemies.filter(({ enemy }) => enemy === 'getwithit:goblin').length);
    }
  });
});

describe('the search on foot', () => {
  /** A walled yard, with its goal on top of a step. */
  function finishes(height: number, parts = {}): boolean {
    const rocks = [box(-4, -12, -3, 1), box(-3, 0, 12, 1), box(8, -height, 12, 0), box(12, -12, 13, 1)];
    const { state } = new Yard(
      { rocks, goal: area(10, -height - 3, 12, -height), ...parts },
      { settleTicks: 0 },
    );
    getwithit.dispose(state);
    return reachOnFoot(state.climb.level).finishes;
  }

  test('climbs a step that a jump and a slip round its corner would, and not a wall for a vault', () => {
    expect(finishes(1.9)).toBe(true);
    expect(finishes(2.9)).toBe(false);
  });

  test.each([
    ['crumbling ground', { crumbling: [area(3, -1.5, 5, -1)] }],
    ['a lift', { movers: [{ ...area(3, -1, 5, -0.5), travel: { x: 0, y: -1 }, seconds: 4 }] }],
    ['the throw of spikes', { traps: [{ ...area(3, -1.5, 5, -1), trap: 'getwithit:spikes' }] }],
    ["a demon's blows", { enemies: [{ ...area(2, -4, 7, -1), enemy: 'getwithit:demon' }] }],
  ])('gets over that wall by %s', (_, parts) => {
    expect(finishes(2.9, parts)).toBe(true);
  });
});

test('levels.json is what the maps give; if not, run npm run record:levels', () => {
  expect(JSON.parse(PACKS.find(({ name }) => name === 'levels.json').text)).toEqual(
    JSON.parse(levelPackText()),
  );
});
