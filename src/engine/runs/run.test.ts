import { expect, test, vi } from 'vitest';
import { drifter, FULL_HEALTH, REACH_TICKS, ROCK_DAMAGE, ROCK_TICKS } from '../testing/drifter.ts';
import {
  dodgeFor,
  inSecondReach,
  LOAD_SILK,
  launch,
  payingDrifter,
  ramFor,
  resistance,
  verifyOn,
} from '../testing/rafting.ts';
import { replayBytes, replayFileName, replayOf } from './replay.ts';
import { tailOf, takeSnapshot } from './snapshot.ts';

test('a refused input is not recorded', () => {
  const run = launch();
  expect(run.apply(LOAD_SILK)).toBe('refused');
  expect(run.openTape).toEqual({ inputs: [], hashes: [] });
});

test('a hash is taken every second, and after every command', () => {
  const run = dodgeFor(launch(), 59);
  expect(run.openTape.hashes).toEqual([]);
  const afterASecond = dodgeFor(run, 1).hash();
  const afterTwo = dodgeFor(run, 60).hash();
  run.apply(LOAD_SILK);
  expect(run.openTape.hashes).toEqual([afterASecond, afterTwo, run.hash()]);
});

test('each room is recorded as it was entered', () => {
  const run = ramFor(inSecondReach(), ROCK_TICKS);
  expect(run.rooms).toEqual([
    { depth: 1, tick: 0, health: FULL_HEALTH, score: 0, build: [] },
    { depth: 2, tick: REACH_TICKS, health: FULL_HEALTH, score: 4 + 10, build: ['drifter:silk'] },
  ]);
});

test('a payout takes a checkpoint in mid-room, and experience alone does not', () => {
  const run = launch(payingDrifter);
  const scores = [1, 2, 3].map(() => dodgeFor(run, ROCK_TICKS).moment().checkpoint.score);
  expect([scores, run.rooms.length]).toEqual([[0, 2, 2], 1]);
});

test('events reach the host', () => {
  const run = ramFor(launch(), ROCK_TICKS - 1);
  const emit = vi.fn();
  run.apply([0], emit);
  expect(emit.mock.calls).toEqual([[{ type: 'hit', damage: ROCK_DAMAGE }]]);
});

test('a run stays assisted after its assists are turned off', () => {
  const run = launch();
  run.apply(resistance(0));
  expect(run.assisted).toBe(false);
  run.apply(resistance(50));
  run.apply(resistance(0));
  expect(run).toMatchObject({ assisted: true, assists: { resistancePercent: 0 } });
});

test.each([
  ['replay', replayOf],
  ['snapshot', takeSnapshot],
  ['tail', tailOf],
])('a %s stays as it was taken while play goes on', (_, take) => {
  const run = dodgeFor(launch(), 5);
  const taken = take(run);
  const asTaken = structuredClone(taken);
  inSecondReach(run);
  expect(taken).toEqual(asTaken);
});

test('a fault in the rules ends up in the replay, which reproduces it', async () => {
  const step = (content, state, input, emit) => {
    if (state.tick === 45) throw new TypeError('the raft came apart');
    return drifter.step(content, state, input, emit);
  };
  const faulty = { ...drifter, step };
  const run = launch(faulty);
  expect(() => dodgeFor(run, 60)).toThrow('the raft came apart');
  expect(await verifyOn(faulty, replayBytes(run))).toMatchObject({
    problem: 'it first differs at tick 45: the game failed (the raft came apart)',
  });
});

test.each([
  ['blue moon', 'drifter-blue-moon-depth-3.ffreplay'],
  ['../../c:\\x', 'drifter-c-x-depth-3.ffreplay'],
  ['🐉', 'drifter-depth-3.ffreplay'],
  ['a'.repeat(500), `drifter-${'a'.repeat(40)}-depth-3.ffreplay`],
])('any seed gives a safe file name (%#)', (seed, name) => {
  expect(replayFileName('drifter', seed, 'depth 3')).toBe(name);
});
