import { describe, expect, test } from 'vitest';
import { writeFile } from '../../engine/runs/file.ts';
import { replayFormat, replayOf } from '../../engine/runs/replay.ts';
import { drifter, REACH_TICKS, ROCK_TICKS } from '../../engine/testing/drifter.ts';
import { inSecondReach, LOAD_SILK, verifyOn } from '../../engine/testing/rafting.ts';
import { SETUP, sitDown } from './testing/table.ts';

const DAY = '2027-03-01';
const GOLD_PACK =
  '{"name": "Treasure", "cargoes": [{"id": "mine:gold", "name": "Gold", "heals": 0, "points": 50}]}';

const sitDownToRank = (changes = {}) => sitDown({ rank: () => ({ ranked: true, labels: [] }), ...changes });
const addPack = (desk) => desk.rack.add(new File([GOLD_PACK], 'treasure.json'));
const modeOf = (desk) => desk.session.value.run.mode;

describe('the daily run', () => {
  test("has the day's seed and the game's own setup, whatever the profile and the packs", async () => {
    const { desk } = await sitDownToRank();
    await addPack(desk);
    desk.startDaily(DAY);
    const { premise, loaded } = desk.session.value.run;
    expect([premise, loaded.modded]).toEqual([{ seed: DAY, setup: SETUP }, false]);
  });

  test('is recorded from its first attempt, through a reload, and later ones count for nothing', async () => {
    const first = await sitDownToRank();
    first.desk.startDaily(DAY);
    first.dodge(ROCK_TICKS);
    first.desk.close();

    const { desk, dodge, sink } = await sitDownToRank();
    sink();
    desk.startDaily(DAY);
    expect(modeOf(desk)).toBe('practice');
    dodge(REACH_TICKS);
    desk.startDaily('2027-03-02');
    expect(modeOf(desk)).toBe('daily');
    expect(desk.ledger.records).toMatchObject({
      runs: 1,
      highScores: [{ score: 1, labels: ['Daily'] }],
      dailies: [{ day: DAY, score: 1, depth: 1, won: false }],
    });
    expect(desk.ledger.profile.voyages).toEqual(['lost at 120']);
  });

  test('cannot be tried afresh by giving it up, even before it has scored', async () => {
    const { desk } = await sitDownToRank();
    desk.startDaily(DAY);
    desk.startDaily(DAY);
    expect([modeOf(desk), desk.ledger.records.dailies]).toEqual([
      'practice',
      [{ day: DAY, score: 0, depth: 1, won: false }],
    ]);
  });
});

test('a run taken over is practice through a reload, counts for nothing, and has a replay that verifies', async () => {
  const first = await sitDownToRank();
  const taken = inSecondReach();
  first.desk.practise(taken, taken.moment());
  first.desk.updateProfileFrom(first.desk.session.value.run, () => ({ voyages: ['boasted'] }));
  first.desk.close();

  const { desk, sink } = await sitDownToRank();
  sink();
  const { ledger, history } = desk;
  expect([ledger.profile.voyages, ledger.records.runs, ledger.records.goals]).toEqual([[], 0, []]);
  expect(history.runs).toMatchObject([{ labels: ['Practice'], depth: 2, score: 14, tick: 210 }]);
  const file = writeFile(replayFormat, history.replayOf(history.runs[0]));
  expect(await verifyOn(drifter, file)).toMatchObject({ ok: true, replay: { mode: 'practice' } });
});

describe('a goal', () => {
  test('counts in mid-run, is kept, and is told of only by the run that first met it', async () => {
    const { desk, dodge, sink } = await sitDownToRank({ profile: undefined });
    desk.start(SETUP, 'river');
    dodge(ROCK_TICKS);
    desk.ledger.keepGoals(desk.session.value.run);
    expect(desk.ledger.records.goals).toEqual(['try']);

    desk.start(SETUP, 'river');
    dodge(REACH_TICKS);
    desk.session.value.send(LOAD_SILK);
    sink();
    expect(desk.ledger.goalsFirstMetBy(desk.session.value.run)).toEqual(['finish']);
    expect((await sitDownToRank()).desk.ledger.records.goals).toEqual(['try', 'finish']);
  });

  test('is not met by a run with packs, which is ranked under their names', async () => {
    const { desk, dodge } = await sitDownToRank();
    await addPack(desk);
    desk.start(SETUP, 'river');
    dodge(REACH_TICKS);
    expect(desk.ledger.records).toMatchObject({
      goals: [],
      highScores: [{ labels: ['Modded', 'Treasure'] }],
    });
  });
});

describe('the history', () => {
  test('lists ended and abandoned runs with their builds, newest first, but none that never moved', async () => {
    const { desk, dodge, sink } = await sitDown({ profile: undefined });
    desk.start(SETUP, 'first');
    for (const _ of [1, 2]) {
      dodge(REACH_TICKS);
      desk.session.value.send(LOAD_SILK);
    }
    sink();
    desk.start(SETUP, 'untouched');
    desk.start(SETUP, 'second');
    dodge(7);
    desk.abandon();
    expect((await sitDown()).desk.history.runs).toMatchObject([
      { number: 2, seed: 'second', outcome: 'unfinished', tick: 7, build: [] },
      { number: 1, seed: 'first', outcome: 'lost', depth: 3, build: [{ name: 'Silk', count: 2 }] },
    ]);
  });

  test("keeps a run's replay whole after its pack is removed", async () => {
    const { desk, sink } = await sitDown();
    await addPack(desk);
    desk.start(SETUP, 'river');
    sink();
    const played = replayOf(desk.session.value.run);
    desk.rack.remove(desk.rack.packs[0]);
    desk.start(SETUP, 'river');

    const { history } = (await sitDown()).desk;
    expect(history.replayOf(history.runs[0])).toEqual(played);
  });
});
