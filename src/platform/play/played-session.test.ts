import { expect, test, vi } from 'vitest';
import { NO_ASSISTS } from '../../engine/core/assists.ts';
import { NO_RECORDS, withResult } from '../../engine/runs/records.ts';
import { replayBytes } from '../../engine/runs/replay.ts';
import { resumeRun } from '../../engine/runs/resume.ts';
import { drifter, FULL_HEALTH, REACH_TICKS, ROCK_DAMAGE, ROCK_TICKS } from '../../engine/testing/drifter.ts';
import { LOAD_SILK, launch, payingDrifter, verifyOn } from '../../engine/testing/rafting.ts';
import { RunStore } from '../storage/run-store.ts';
import { openTab, openUnreliableTab } from '../testing/browser.ts';
import { PlayedSession } from './played-session.ts';

const DODGE = -1;
const RAM = 1;
const rewardsOf = ({ progress }) => ({
  records: withResult(NO_RECORDS, {
    score: progress.score,
    depth: progress.depth,
    seed: '',
    labels: [],
    day: '',
  }),
});

function sitDown(vault, steer, run = launch()) {
  const store = new RunStore(vault, 'drifter');
  const session = new PlayedSession(run, store, rewardsOf);
  const shown = [];
  void store.begin(run);
  session.presenter = {
    present: (events) => shown.push(...events),
    draw() {},
    readPad: () => [steer * run.state.rockSide],
  };
  const playTicks = (ticks) => {
    // A hair over a tick, so that rounding never drops one.
    for (let tick = 0; tick < ticks; tick++) session.advance(16.667);
  };
  return { run, session, shown, playTicks };
}

/** The page dies with no warning, and another opens. */
async function afterCrash() {
  const { vault } = await openTab();
  const store = new RunStore(vault, 'drifter');
  return { vault, store, ...resumeRun(drifter, store.load()) };
}

test.each([1, 11, 29, 47, 119])('a crash at tick %i loses at most a quarter of a second', async (ticks) => {
  sitDown((await openTab()).vault, DODGE).playTicks(ticks);
  const { run, notices } = await afterCrash();
  expect(run.progress.tick).toBeGreaterThanOrEqual(ticks - 15);
  expect(notices).toEqual([]);
});

test('a crash on the very tick of a hit does not undo it', async () => {
  sitDown((await openTab()).vault, RAM).playTicks(ROCK_TICKS);
  expect((await afterCrash()).run.progress).toMatchObject({
    tick: ROCK_TICKS,
    health: FULL_HEALTH - ROCK_DAMAGE,
  });
});

test('a crash on the very tick that gave experience does not lose it', async () => {
  sitDown((await openTab()).vault, DODGE, launch(payingDrifter)).playTicks(ROCK_TICKS);
  expect((await afterCrash()).run.progress).toMatchObject({ tick: ROCK_TICKS, score: 1 });
});

test('a payout takes a snapshot, and is shown only once that is written', async () => {
  const { vault, disk } = await openUnreliableTab();
  let letWritesLand = () => {};
  disk.gate = new Promise((open) => {
    letWritesLand = open;
  });
  const { shown, playTicks } = sitDown(vault, DODGE, launch(payingDrifter));
  playTicks(2 * ROCK_TICKS + 5);
  await new Promise((done) => setTimeout(done));
  expect(shown).toHaveLength(1);
  letWritesLand();
  await vi.waitUntil(() => shown.length === 2, { timeout: 60_000 });
  expect((await afterCrash()).store.load().snapshot.progress.tick).toBe(2 * ROCK_TICKS);
});

test('pausing saves the exact tick, and stops time', async () => {
  const { session, playTicks } = sitDown((await openTab()).vault, DODGE);
  playTicks(17);
  session.pause();
  playTicks(50);
  expect((await afterCrash()).run.hash()).toBe(session.run.hash());
  expect(session.run.progress.tick).toBe(17);
});

test('a run played across reloads has one whole replay', async () => {
  sitDown((await openTab()).vault, DODGE).playTicks(REACH_TICKS + 30);
  const second = await afterCrash();
  expect(second.run.status.kind).toBe('choosing');
  const { session, playTicks } = sitDown(second.vault, DODGE, second.run);
  session.send(LOAD_SILK);
  playTicks(24);

  const verdict = await verifyOn(drifter, replayBytes((await afterCrash()).run));
  expect(verdict).toMatchObject({
    ok: true,
    replay: { origin: null, result: { tick: REACH_TICKS + 24, depth: 2 } },
  });
});

test('a death is shown only once it is written, and is banked once', async () => {
  const { vault, disk } = await openUnreliableTab();
  let letWritesLand = () => {};
  disk.gate = new Promise((open) => {
    letWritesLand = open;
  });
  const { shown, playTicks } = sitDown(vault, RAM);
  playTicks(3 * ROCK_TICKS + 20);
  await new Promise((done) => setTimeout(done));
  expect(shown).toHaveLength(2);
  letWritesLand();
  await vi.waitUntil(() => shown.length === 3, { timeout: 60_000 });

  const reloaded = await afterCrash();
  sitDown(reloaded.vault, RAM, reloaded.run).session.pause();
  const { run, store } = await afterCrash();
  expect([run.status, store.records.runs]).toEqual([{ kind: 'ended', outcome: 'lost' }, 1]);
});

test('slowing the game halves its ticks and labels it; assists left off label nothing', async () => {
  const { run, session, playTicks } = sitDown((await openTab()).vault, DODGE);
  session.resume(NO_ASSISTS);
  expect(run.assisted).toBe(false);
  session.resume({ ...NO_ASSISTS, speedPercent: 50 });
  playTicks(40);
  expect([run.progress.tick, run.assisted]).toEqual([20, true]);
});

test('a state that the rules broke is never saved', async () => {
  const step = (content, state, input, emit) => {
    if (state.tick < 13) return drifter.step(content, state, input, emit);
    state.health = 1;
    throw new Error('a bug');
  };
  const { session, playTicks } = sitDown((await openTab()).vault, DODGE, launch({ ...drifter, step }));
  expect(() => playTicks(20)).toThrow('a bug');
  session.pause();
  expect((await afterCrash()).run.progress).toMatchObject({ tick: 12, health: FULL_HEALTH });
});
