import { describe, expect, test } from 'vitest';
import { BadInput } from '../core/bad-input.ts';
import { drifter, FULL_HEALTH, REACH_TICKS, ROCK_DAMAGE, ROCK_TICKS } from '../testing/drifter.ts';
import { dodgeFor, inSecondReach, launch, ramFor, resistance, verifyOn } from '../testing/rafting.ts';
import { replayBytes } from './replay.ts';
import { resumeRun } from './resume.ts';
import { tailOf, takeSnapshot } from './snapshot.ts';

const SNAPSHOT_TICK = REACH_TICKS + ROCK_TICKS;
const TAIL_TICK = SNAPSHOT_TICK + ROCK_TICKS;
const updated = { ...drifter, rulesVersion: drifter.rulesVersion + 1 };

/** Takes a snapshot, plays on, and gives what storage would then hold. */
function store(run, playOn = () => {}) {
  const snapshot = takeSnapshot(run);
  playOn(run);
  const stored = { snapshot, bundle: run.loaded.bundle, tapes: run.sealedTapes, tail: tailOf(run) };
  return JSON.parse(JSON.stringify(stored));
}

/** In the second reach the raft hits one rock before the snapshot, and one after it. */
function leftMidReach() {
  const left = inSecondReach();
  takeSnapshot(left);
  const stored = store(ramFor(left, ROCK_TICKS), () => ramFor(left, ROCK_TICKS));
  return { left, stored };
}

const verdictAfterPlayingOn = (run) => verifyOn(run.game, replayBytes(dodgeFor(run, 2 * ROCK_TICKS)));

test('a run comes back exactly, and its replay still starts from the beginning', async () => {
  const { left, stored } = leftMidReach();
  const { run, notices } = resumeRun(drifter, stored);
  expect(notices).toEqual([]);
  expect(run.state).toEqual(left.state);
  expect(run.rooms).toEqual(left.rooms);
  expect(await verdictAfterPlayingOn(run)).toMatchObject({ ok: true, replay: { origin: null } });
});

test('a run keeps the content that it began with', () => {
  const text = '{ "cargoes": [{ "id": "drifter:silk", "name": "Silk", "heals": 0, "points": 99 }] }';
  const stored = store(launch(drifter, drifter.content.load([{ name: 'mod', text }])));
  expect(inSecondReach(resumeRun(drifter, stored).run).progress.score).toBe(4 + 99);
});

test('assists come back, those changed since the snapshot too', () => {
  const stored = store(launch(), (run) => run.apply(resistance(50)));
  expect(resumeRun(drifter, stored).run).toMatchObject({
    assisted: true,
    assists: { resistancePercent: 50 },
  });
});

test.each([
  ['has the wrong hash', (tail) => Object.assign(tail, { hash: '0' })],
  ['has lost its inputs', (tail) => Object.assign(tail.tape, { inputs: [] })],
  ['holds an unknown command', (tail) => tail.tape.inputs.push({ type: 'fly' })],
])('a tail that %s is dropped, and the snapshot is kept', async (_, damage) => {
  const { stored } = leftMidReach();
  damage(stored.tail);
  const { run, notices } = resumeRun(drifter, stored);
  expect(run.progress).toMatchObject({ tick: SNAPSHOT_TICK, health: FULL_HEALTH - ROCK_DAMAGE });
  expect(notices).toEqual([expect.stringContaining('last few moments')]);
  expect(await verdictAfterPlayingOn(run)).toMatchObject({ ok: true });
});

test('with a tape lost the run is whole, and its replay starts from the snapshot', async () => {
  const { stored } = leftMidReach();
  stored.tapes[0] = undefined;
  const { run, notices } = resumeRun(drifter, stored);
  expect(run.progress.tick).toBe(TAIL_TICK);
  expect(notices).toEqual([expect.stringContaining('part of its recording was lost')]);
  expect(await verdictAfterPlayingOn(run)).toMatchObject({
    ok: true,
    replay: { origin: { state: { tick: SNAPSHOT_TICK } } },
  });
});

describe('the room starts again', () => {
  const atEntryWithBothWounds = { depth: 2, tick: REACH_TICKS, health: FULL_HEALTH - 2 * ROCK_DAMAGE };

  test.each([
    ['the state is not a state', ({ snapshot }) => Object.assign(snapshot.moment, { state: 7 })],
    ['the state was changed', ({ snapshot }) => Object.assign(snapshot.moment.state, { health: 99 })],
    ['the content is missing', (stored) => Object.assign(stored, { bundle: undefined })],
    ['the content was changed', ({ bundle }) => Object.assign(bundle.cargoes[0], { heals: 99 })],
  ])('when %s', (_, damage) => {
    const { stored } = leftMidReach();
    damage(stored);
    const { run, notices } = resumeRun(drifter, stored);
    expect(run.progress).toMatchObject(atEntryWithBothWounds);
    expect(notices).toEqual(['The exact save is unusable, so the run goes on from its last checkpoint.']);
  });

  test('when the rules have changed, and can be saved, resumed and verified from there', async () => {
    const { run, notices } = resumeRun(updated, leftMidReach().stored);
    expect(run.progress).toMatchObject(atEntryWithBothWounds);
    expect(notices).toEqual([expect.stringContaining('An update changed the rules')]);
    const again = resumeRun(updated, store(dodgeFor(run, 10)));
    expect(again.notices).toEqual([]);
    expect(await verdictAfterPlayingOn(again.run)).toMatchObject({ ok: true });
  });

  test('with the assists that were chosen in mid-room', () => {
    const left = inSecondReach();
    left.apply(resistance(50));
    const { run } = resumeRun(updated, store(left));
    expect(ramFor(run, ROCK_TICKS).progress.health).toBe(FULL_HEALTH - ROCK_DAMAGE / 2);
  });

  test("with the game's word on what it took away", () => {
    const { stored } = leftMidReach();
    stored.snapshot.moment.checkpoint.hold = ['drifter:rum'];
    expect(resumeRun(updated, stored).notices).toContain('"drifter:rum" is no longer in the game.');
  });
});

test('a lost run stays lost, whether or not the rules have changed', () => {
  const stored = store(ramFor(launch(), 3 * ROCK_TICKS));
  expect(resumeRun(drifter, stored).run.status).toEqual({ kind: 'ended', outcome: 'lost' });
  expect(() => resumeRun(updated, stored)).toThrow('the run is already over');
});

test('with the checkpoint damaged too, there is nothing to go on from', () => {
  const { stored } = leftMidReach();
  Object.assign(stored.snapshot.moment, { state: null, checkpoint: null });
  expect(() => resumeRun(drifter, stored)).toThrow(BadInput);
});
