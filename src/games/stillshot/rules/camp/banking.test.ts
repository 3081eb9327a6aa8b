import { describe, expect, test } from 'vitest';
import { campWith, done, item, RANGER, WITCH } from '../../testing/camps.ts';
import { outing } from '../../testing/outing.ts';
import { plain, plainWith } from '../../testing/plain.ts';
import { PLAIN_SETUP } from '../state.ts';
import { bank } from './banking.ts';
import {
  campOf,
  characterStanding,
  chooseCharacter,
  classStanding,
  outfitOf,
  switchClass,
  withCamp,
} from './camp.ts';
import { chosenChapter, dailySetup, lockOnChapter, setupFor } from './courses.ts';
import { equip, upgrade } from './inventory.ts';
import { EMPTY_PROFILE } from './profile-format.ts';

const [meadow, mire] = plain.chapters;
const [scout, veteran] = RANGER.characters;
const DAY = '2026-03-01';

/** The profile after a run that was set up from it, and played so. */
function after(profile, wanted, play) {
  const setup = setupFor(profile, { ...PLAIN_SETUP, ...wanted }, plain);
  return bank(profile, plain, play(outing(setup)).state);
}

const inFight = (room) => (run) => run.reach(room).playUntil(({ arena }) => arena.pickups[0]);
const dying = (room) => (run) => inFight(room)(run).suffer(999);
const beatingTheBoss = (room) => (run) => run.skipTo(room).finish();
const MIRE_OPEN = after(EMPTY_PROFILE, {}, beatingTheBoss(20));
const IN_MIRE = { course: mire.id };

describe('a run leaves what its cleared rooms gave', () => {
  const before = campOf(MIRE_OPEN, RANGER);

  test.each([
    ['a death', dying(3), { rooms: 2, coins: 32, finds: 2, wins: 0, bestRoom: 3 }],
    ['an abandon', inFight(3), { rooms: 2, coins: 32, finds: 2, wins: 0, bestRoom: 3 }],
    ['an abandon at the start', (run) => run, { rooms: 0, coins: 0, finds: 0, wins: 0, bestRoom: 0 }],
    ['a win', (run) => run.finish(), { rooms: 10, coins: 144, finds: 9, wins: 1, bestRoom: 10 }],
  ])('on %s', (_, play, { rooms, coins, finds, wins, bestRoom }) => {
    const profile = after(MIRE_OPEN, IN_MIRE, play);
    const camp = campOf(profile, RANGER);
    const experience = before.experience + 2 * rooms;
    expect(camp).toMatchObject({
      coins: before.coins + coins,
      experience,
      characters: [{ id: scout.id, experience }],
    });
    expect(camp.items.map(({ id }) => id)).toEqual(Array.from({ length: 3 + finds }, (_, at) => at + 1));
    expect(profile.courses.at(-1)).toMatchObject({ id: mire.id, runs: 1, wins, bestRoom });
    expect(profile.totals).toMatchObject({ rooms: 20 + rooms, money: 16 + coins, finds: 1 + finds });
  });

  test('to the class that played it, though another has been chosen since', () => {
    const { state } = outing().clear(1);
    const profile = bank(switchClass(EMPTY_PROFILE, WITCH), plain, state);
    expect([RANGER, WITCH].map((heroClass) => campOf(profile, heroClass).coins)).toEqual([16, 0]);
  });

  test('and its pity, for the next', () => {
    const { state } = outing();
    const profile = bank(EMPTY_PROFILE, plain, { ...state, pity: 2 });
    expect(outing(setupFor(profile, PLAIN_SETUP, plain)).state.pity).toBe(2);
  });
});

test('gear is fixed when a run starts', () => {
  const camp = campWith([item('bow'), item('vest'), item('vest', { rarity: 4 })], {
    coins: 100,
    equipped: [1, 2],
  });
  const run = outing(setupFor(withCamp(EMPTY_PROFILE, camp), IN_MIRE, plain));
  const changed = withCamp(EMPTY_PROFILE, done(upgrade(plain, done(equip(plain, camp, 3)), 1)));
  expect(run.reach(2).hero.maxHealth).toBe(100);
  expect(campOf(bank(changed, plain, run.state), RANGER).equipped).toEqual([1, 3]);
  expect(outing(setupFor(changed, run.run.premise.setup, plain)).hero.maxHealth).toBe(640);
});

describe('a chapter', () => {
  test('is locked until the one before is won, however the run is asked for', () => {
    const lost = after(EMPTY_PROFILE, {}, dying(1));
    expect(lockOnChapter(plain, lost, mire)).toBe('Beat meadow to open mire.');
    expect(chosenChapter(plain, { ...lost, chapter: mire.id })).toBe(meadow);
    expect(setupFor(lost, IN_MIRE, plain).course).toBe(meadow.id);
  });

  test('is chosen by the win that opens it, and not by a later one', () => {
    expect([lockOnChapter(plain, MIRE_OPEN, mire), chosenChapter(plain, MIRE_OPEN)]).toEqual([
      undefined,
      mire,
    ]);
    expect(after({ ...MIRE_OPEN, chapter: meadow.id }, {}, beatingTheBoss(20)).chapter).toBe(meadow.id);
  });
});

describe('a class', () => {
  test('starts with its own gear equipped', () => {
    const { outfit } = setupFor(switchClass(MIRE_OPEN, WITCH), PLAIN_SETUP, plain);
    expect(outfit).toMatchObject({ character: 'test:hag', classLevel: 1, pieces: [{ type: 'test:wand' }] });
  });

  test('unlocks a character by its level, who then has a level of their own', () => {
    const fresh = campOf(EMPTY_PROFILE, RANGER);
    expect(chooseCharacter(plain, fresh, veteran).refusal).toMatch('veteran unlocks at ranger level 2');
    expect(chooseCharacter(plain, fresh, WITCH.characters[0]).refusal).toBe('hag belongs to another class.');

    const chosen = done(chooseCharacter(plain, campOf(MIRE_OPEN, RANGER), veteran));
    expect(outfitOf(plain, chosen)).toMatchObject({
      character: veteran.id,
      classLevel: 3,
      characterLevel: 1,
    });
    const camp = campOf(after(withCamp(MIRE_OPEN, chosen), {}, beatingTheBoss(20)), RANGER);
    const shortly = campOf(
      after(withCamp(MIRE_OPEN, chosen), {}, (run) => run.clear(5)),
      RANGER,
    );
    expect([scout, veteran].map((one) => characterStanding(plain, shortly, one).level)).toEqual([4, 2]);
    expect([shortly, camp].map((one) => classStanding(plain, one).level)).toEqual([3, 5]);
  });
});

describe("a challenge's prize", () => {
  const prizesIn = (profile) => campOf(profile, WITCH).items.filter(({ rarity }) => rarity === 2).length;
  const win = beatingTheBoss(10);

  function prizesAfter(...runs) {
    let profile = EMPTY_PROFILE;
    const prizes = runs.map(([wanted, play]) => {
      profile = after(profile, wanted, play);
      return prizesIn(profile);
    });
    return { prizes, profile };
  }

  test("is for a trial's first win, which is played in its own gear whatever the class", () => {
    const trial = { course: 'test:trial' };
    const { prizes, profile } = prizesAfter([trial, dying(1)], [trial, win], [trial, win]);
    expect([prizes, profile.camps.map((camp) => camp.class)]).toEqual([[0, 1, 1], [WITCH.id]]);
  });

  test('is for winning a daily run', () => {
    const setup = dailySetup(plain, DAY);
    const prizesBy = (play) => prizesIn(bank(EMPTY_PROFILE, plain, play(outing(setup)).state));
    expect([prizesBy(win), prizesBy(dying(1))]).toEqual([1, 0]);
  });

  test("cannot be had from a daily's course in any other way, which plays the chosen chapter", () => {
    const setup = setupFor(EMPTY_PROFILE, dailySetup(plain, DAY), plain);
    expect(setup).toMatchObject({ course: meadow.id, day: null });
  });
});

test('each daily course has its days', () => {
  const { content } = plainWith({ challenges: { trial: { kind: 'daily' } } });
  const courses = Array.from({ length: 9 }, (_, at) => dailySetup(content, `2026-03-0${at + 1}`).course);
  expect(new Set(courses)).toEqual(new Set(['test:daily', 'test:trial']));
});
