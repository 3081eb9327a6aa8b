import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { ignoreEvent } from '../../../engine/runs/run.ts';
import { area, box, content, Yard } from '../testing/yard.ts';
import { getwithit } from './game.ts';
import { sightingAt } from './trail.ts';

const say = (...texts: string[]) => texts.map((text) => ({ speaker: 'Gavel', text }));
const isStopped = ({ state }) => state.stage.kind !== 'climb';
const optionsOf = ({ state }) => getwithit.status(content, state).options?.map(({ type }) => type);
const reloaded = (state) => getwithit.restore(content, JSON.parse(JSON.stringify(getwithit.save(state))));

/** A coin, a checkpoint, and then spikes that there is no end to. */
const GAUNTLET = {
  coins: [
    { x: 2, y: -1 },
    { x: -20, y: -9 },
  ],
  checkpoints: [{ x: 5, y: 0 }],
  traps: [{ ...area(8, -0.6, 60, 0), trap: 'getwithit:rusted-spikes' }],
};
const killed = (options = {}) => new Yard(GAUNTLET, options).until(isStopped, { move: 1 });

describe('death', () => {
  test('comes with the fifth heart, names its cause, and offers the checkpoint, a retry or to quit', () => {
    const yard = killed();
    expect(yard.heard('hurt')).toHaveLength(5);
    expect(yard.state.climb.hurtBy).toBe('getwithit:rusted-spikes');
    expect(optionsOf(yard)).toEqual(['toCheckpoint', 'retry', 'quit']);
  });

  test('is not undone by reloading, nor by an update to the rules', () => {
    const { state } = killed();
    const premise = { seed: state.seed, setup: { oneLife: false, map: state.map } };
    const updated = getwithit.resume(content, premise, getwithit.checkpoint(state), 0).state;
    expect([reloaded(state).stage.kind, updated.stage.kind]).toEqual(['dead', 'dead']);
  });

  test('then quitting loses the run', () => {
    const yard = killed();
    yard.send({ type: 'quit' });
    expect(getwithit.status(content, yard.state)).toEqual({ kind: 'ended', outcome: 'lost' });
  });

  test('then a retry starts the level, its coins and its clock afresh', () => {
    const yard = killed();
    yard.send({ type: 'retry' });
    expect([yard.knight.x, yard.health, yard.state.climb.coinsTaken, yard.state.lap.ticks]).toEqual([
      0,
      100,
      [],
      0,
    ]);
  });

  test('then the checkpoint keeps the coins and the clock', () => {
    const yard = killed();
    const { ticks } = yard.state.lap;
    yard.send({ type: 'toCheckpoint' });
    expect([yard.knight.x, yard.health, yard.state.climb.coinsTaken, yard.state.lap.ticks]).toEqual([
      5,
      100,
      [0],
      ticks,
    ]);
  });

  test('with one life offers no checkpoint', () => {
    const yard = killed({ oneLife: true });
    expect(optionsOf(yard)).toEqual(['retry', 'quit']);
    expect(yard.send({ type: 'toCheckpoint' })).toBe('refused');
  });

  test('comes of falling out of the level', () => {
    const yard = new Yard({ rocks: [box(-1, 0, 1, 1)] }).until(isStopped, { move: 1 });
    expect([yard.state.stage.kind, yard.state.climb.hurtBy]).toEqual(['dead', 'abyss']);
  });
});

test.each([
  [false, 100],
  [true, 80],
])('with one life %s, passing a checkpoint leaves him %i health', (oneLife, left) => {
  const yard = new Yard(GAUNTLET, { oneLife }).until(({ health }) => health < 100, { move: 1 });
  expect(yard.play(50, { move: -1 }).health).toBe(left);
});

test('a checkpoint is taken by jumping over it, but not from a floor above it', () => {
  const passed = (rocks) =>
    new Yard({ rocks, start: { x: 0, y: -3 }, checkpoints: [{ x: 1, y: 0 }] }, { settleTicks: 2 }).state.climb
      .checkpoint;
  expect([passed([box(-9, 0, 9, 1)]), passed([box(-9, 0, 9, 1), box(-9, -3, 9, -2.9)])]).toEqual([0, null]);
});

test('in mid-climb he can go back to the checkpoint, but cannot quit or go on', () => {
  const yard = new Yard(GAUNTLET).play(75, { move: 1 });
  expect(['quit', 'onward', 'nextLine', 'toCheckpoint'].map((type) => yard.send({ type }))).toEqual([
    'refused',
    'refused',
    'refused',
    'ok',
  ]);
});

test('a coin is counted once, and the hammer can take one', () => {
  const yard = new Yard({
    coins: [
      { x: 2, y: -1 },
      { x: 4, y: -3.3 },
    ],
  }).play(60, { move: 1, aim: { x: 0, y: -2.3 } });
  expect(
    yard
      .play(60, { move: -1 })
      .heard('coinTaken')
      .map(({ isLast }) => isLast),
  ).toEqual([false, true]);
  expect(getwithit.progress(yard.state).score).toBe(100);
});

describe('dialogue', () => {
  const talking = () =>
    new Yard({ dialogues: [{ ...area(3, -5, 9, 0), lines: say('One', 'Two') }] }).until(isStopped, {
      move: 1,
    });

  test('starts when its area is entered, and freezes play and the clock', () => {
    const yard = talking();
    const { x } = yard.knight;
    const { ticks } = yard.state.lap;
    expect(x).toBeCloseTo(3 - 0.35, 0);
    expect([yard.play(30).knight.x, yard.state.lap.ticks]).toEqual([x, ticks]);
  });

  test('goes line by line, or is skipped', () => {
    const [read, skipped] = [talking(), talking()];
    read.send({ type: 'nextLine' });
    expect(read.state.stage).toMatchObject({ kind: 'talk', line: 1 });
    read.send({ type: 'nextLine' });
    skipped.send({ type: 'skipDialogue' });
    expect([read.state.stage.kind, skipped.state.stage.kind]).toEqual(['climb', 'climb']);
  });

  test('does not repeat on a retry', () => {
    const yard = talking();
    yard.send({ type: 'skipDialogue' });
    yard.send({ type: 'retry' });
    expect(yard.play(120).knight.x).toBeGreaterThan(9);
  });
});

test('the last goal is won only after its dialogue, with no coin needed, and scores by par', () => {
  const goal = { ...area(6, -3, 8, 0), figure: 'lady', lines: say('Hello') };
  const yard = new Yard({ goal, parSeconds: 10, coins: [{ x: -9, y: -1 }] }).until(isStopped, { move: 1 });
  expect(yard.state.outcome).toBe(null);
  yard.send({ type: 'nextLine' });
  // He stands for a third of a second and runs for one, which is 8 whole seconds under par.
  expect([yard.state.outcome, getwithit.progress(yard.state).score]).toEqual(['won', 1000 + 80]);
});

test('a trail shows where he was at each moment of the lap, and nothing after it', () => {
  const yard = new Yard().play(42, { move: 1, aim: { x: 2, y: -1 } });
  const [{ x, y }, tick] = [yard.knight, yard.state.lap.ticks];
  const ghost = sightingAt(yard.play(30).state.lap.trail, tick);
  expect([ghost.x, ghost.y, ghost.head.x]).toEqual([x, y, x + 2].map((metres) => expect.closeTo(metres, 1)));
  expect(sightingAt(yard.state.lap.trail, tick + 40)).toBeUndefined();
});

describe('saving', () => {
  test("a player's own map, saved in mid-vault, goes on exactly", () => {
    const yard = new Yard(GAUNTLET).sweep(0, 3, 8).play(14, { move: -1 });
    const twin = reloaded(yard.state);
    for (let tick = 0; tick < 120; tick++) {
      for (const state of [yard.state, twin]) getwithit.step(content, state, [-100, 0, 50, 600], ignoreEvent);
    }
    expect(getwithit.project(twin)).toEqual(getwithit.project(yard.state));
  });

  test.each([
    ['is not base64', () => '!'],
    ['is cut short', (world: string) => world.slice(0, 400)],
    ['is empty', () => ''],
  ])('physics that %s is refused, and the next run is none the worse', (_, damage) => {
    const saved = getwithit.save(new Yard().state);
    saved.climb.rig.world = damage(saved.climb.rig.world);
    expect(() => getwithit.restore(content, saved)).toThrow(BadInput);
    expect(new Yard().play(60, { jump: true }).peak).toBeCloseTo(1.6, 1);
  });

  test('after a change of the rules the level starts afresh, with the hearts that he had', () => {
    const premise = { seed: 'a', setup: { oneLife: false, level: content.levels.all[2].id } };
    const saved = getwithit.checkpoint(getwithit.start(content, premise));
    const { state } = getwithit.resume(content, { seed: 'a', setup: { oneLife: false } }, saved, 2);
    expect(getwithit.progress(state)).toMatchObject({ depth: 3, health: 2 });
  });
});
