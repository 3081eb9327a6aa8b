import { expect, test, vi } from 'vitest';
import { drifter, REACH_TICKS, ROCK_DAMAGE, ROCK_TICKS } from '../testing/drifter.ts';
import { dodgeFor, inSecondReach, launch, ramFor, verifyOn } from '../testing/rafting.ts';
import { Marker } from './marks.ts';
import { INPUTS_BETWEEN_KEYFRAMES, Reel } from './reel.ts';
import { replayBytes, replayOf } from './replay.ts';

/** A reach, a load of silk, a rock passed, and two rocks hit. */
const voyage = () => ramFor(dodgeFor(inSecondReach(), ROCK_TICKS), 2 * ROCK_TICKS);
const LOADED_AT = REACH_TICKS + 1;
const LENGTH = LOADED_AT + 3 * ROCK_TICKS;

function readThrough(replay, game = drifter) {
  const reel = new Reel(game, replay, game.build);
  reel.read(Number.POSITIVE_INFINITY);
  return reel;
}

test('a reel marks rooms, picks and hits where they happened', () => {
  const { marks, reading, length } = readThrough(replayOf(voyage()));
  expect([reading, length]).toEqual([{ kind: 'verified' }, LENGTH]);
  expect(marks).toEqual([
    { kind: 'room', at: 0, depth: 1 },
    { kind: 'room', at: LOADED_AT, depth: 2 },
    { kind: 'pick', at: LOADED_AT, id: 'drifter:silk' },
    { kind: 'hit', at: LOADED_AT + 2 * ROCK_TICKS, damage: ROCK_DAMAGE },
    { kind: 'hit', at: LOADED_AT + 3 * ROCK_TICKS, damage: ROCK_DAMAGE },
  ]);
});

test('damage on ticks close together is one hit, and rearranging or losing things is no pick', () => {
  const run = launch();
  run.state.hold = ['a', 'b'];
  const marker = new Marker(run, drifter.build);
  for (const [at, hold] of [['b', 'a'], ['b'], ['b', 'b']].entries()) {
    Object.assign(run.state, { tick: at, health: run.state.health - 1, hold });
    marker.follow(at, true);
  }
  expect(marker.marks.slice(1)).toEqual([
    { kind: 'hit', at: 0, damage: 3 },
    { kind: 'pick', at: 2, id: 'b' },
  ]);
});

test('every place, taken backwards, is what playing straight there gives, at a bounded cost', () => {
  const game = { ...drifter, step: vi.fn(drifter.step) };
  const reel = readThrough(replayOf(voyage()), game);
  const straight = launch();
  const hashes = [straight.hash(), ...reel.inputs.map((input) => straight.apply(input) && straight.hash())];
  for (let place = LENGTH; place >= 0; place--) {
    game.step.mockClear();
    const run = reel.runAt(place);
    expect([run.hash(), run.progress.tick]).toEqual([hashes[place], reel.tickAt(place)]);
    expect(game.step.mock.calls.length).toBeLessThan(INPUTS_BETWEEN_KEYFRAMES);
  }
});

test('a run from a place can be played on, and its own replay verifies', async () => {
  const run = dodgeFor(readThrough(replayOf(voyage())).runAt(LOADED_AT + ROCK_TICKS), 2 * ROCK_TICKS);
  const verdict = await verifyOn(drifter, replayBytes(run));
  expect(verdict).toMatchObject({ ok: true, replay: { result: { health: 12, score: 17 } } });
});

test('it can be entered as far as it has been read, and no further', () => {
  const reel = new Reel(drifter, replayOf(voyage()), drifter.build);
  reel.read(10);
  expect([reel.length, reel.runAt(10).progress.tick]).toEqual([LENGTH, 10]);
  expect(() => reel.runAt(11)).toThrow('has not been read');
});

test('a reel ends before the first input that disagrees with its recording', () => {
  const replay = replayOf(voyage());
  replay.tape.hashes[1] = 'wrong';
  const { reading, length } = readThrough(replay);
  expect([reading.problem, length]).toEqual([expect.stringContaining('tick 120'), REACH_TICKS - 1]);
});

test('a false claim is found at the end', () => {
  const replay = replayOf(voyage());
  replay.result.score++;
  expect(readThrough(replay)).toMatchObject({ length: LENGTH, reading: { kind: 'faulty' } });
});

test('one from other rules is refused with the reason', () => {
  expect(() => readThrough({ ...replayOf(voyage()), rulesVersion: 9 })).toThrow('version 9 of the rules');
});
