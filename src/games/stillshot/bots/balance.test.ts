import { afterAll, describe, expect, test } from 'vitest';
import {
  fightsIn,
  percentile,
  secondsOf,
  winningMinutes,
  winPercent,
} from '../../../engine/balance/figures.ts';
import { outcomesTable } from '../../../engine/balance/tables.ts';
import { BOT_NAMES, type BotName } from '../../../engine/core/bot.ts';
import { nthSeed } from '../../../engine/core/seed.ts';
import { FULL_RUN, sampleOrFull } from '../../../engine/testing/counts.ts';
import type { Course } from '../rules/content-types.ts';
import { stillshot } from '../rules/game.ts';
import { startingOutfit } from '../rules/gear/hero.ts';
import type { Outfit } from '../rules/gear/outfit.ts';
import { beats, careersTable, holdsLegendary, roomsTable, runsTo, stretchesOf } from './balance-report.ts';
import { playCareer } from './career.ts';
import { armedWith } from './observer.ts';
import { bestGearOf } from './outfitting.ts';
import { playSurveyed } from './survey.ts';

const SEEDS = Array.from({ length: 200 }, (_, index) => nthSeed('fivefold', index));
const SAMPLE = { random: 2, novice: 1, expert: 0 };
const SEEDS_PER_WEAPON = sampleOrFull(0, 60);
const SEEDS_PER_CHALLENGE = sampleOrFull(0, 20);
const SEEDS_IN_BEST_GEAR = sampleOrFull(0, 10);
const CAREERS = sampleOrFull(1, 20);
const RUNS_IN_A_CAREER = sampleOrFull(1, 40);

const loaded = stillshot.content.load();
const { content } = loaded;
const [firstChapter, , lastChapter] = content.chapters;
const classes = content.classes.all;

function play(bot: BotName, count: number, course: Course, outfit: Outfit | null = null) {
  const setup = { course: course.id, outfit, day: null };
  return SEEDS.slice(0, count).map((seed) => playSurveyed(loaded, bot, seed, setup).survey);
}

function byName<Named extends { name: string }, Runs>(all: readonly Named[], runsOf: (one: Named) => Runs) {
  return Object.fromEntries(all.map((one) => [one.name, runsOf(one)]));
}

function inStartingGear(bot: BotName, course: Course, sample: number) {
  const count = sampleOrFull(sample, SEEDS.length);
  return byName(classes, (heroClass) => play(bot, count, course, startingOutfit(heroClass)));
}

function labelled(label: string, groups) {
  return Object.fromEntries(Object.entries(groups).map(([name, runs]) => [`${name}, ${label}`, runs]));
}

const opening = Object.fromEntries(
  BOT_NAMES.map((bot) => [bot, inStartingGear(bot, firstChapter, SAMPLE[bot])]),
);
const [novices, experts] = [opening.novice, opening.expert].map((groups) => Object.values(groups).flat());
const unready = inStartingGear('expert', lastChapter, 1);
const wellArmed = byName(FULL_RUN ? classes : [], (heroClass) =>
  play('novice', SEEDS_IN_BEST_GEAR, lastChapter, bestGearOf(content, heroClass)),
);
const weapons = byName(
  content.items.all.filter(({ attack }) => attack),
  (weapon) => play('novice', SEEDS_PER_WEAPON, firstChapter, armedWith(content, weapon.id)),
);
const challenges = content.courses.all.filter(({ challenge }) => challenge);
const challenged = {
  novice: byName(challenges, (course) => play('novice', SEEDS_PER_CHALLENGE, course)),
  expert: byName(challenges, (course) => play('expert', SEEDS_PER_CHALLENGE, course)),
};
const careers = SEEDS.slice(0, CAREERS).map((seed, at) =>
  playCareer(loaded, classes[at % classes.length], `career ${seed} run`, RUNS_IN_A_CAREER),
);
const outings = careers.flatMap((career) => career.outings);
const everyRun = [...Object.values(opening), unready, wellArmed, weapons, ...Object.values(challenged)]
  .flatMap((groups) => Object.values(groups).flat())
  .concat(outings);

test('no run stalls', () => {
  expect(everyRun.filter(({ outcome }) => outcome === 'stalled').map(({ seed }) => seed)).toEqual([]);
});

test('random never wins, but finds its way out of the first fight', () => {
  const runs = Object.values(opening.random).flat();
  expect(winPercent(runs)).toBe(0);
  expect(runs.some(({ depth }) => depth > 1)).toBe(true);
});

test('the first rooms do not kill a novice', () => {
  expect(fightsIn(novices, 1, 2, 3).filter(({ ticks }) => ticks === null)).toEqual([]);
});

test.each(Object.keys(unready))(
  'in starting gear, the expert %s wins chapter 3 under 10% of the time',
  (name) => {
    expect(winPercent(unready[name])).toBeLessThan(10);
  },
);

test("a career's first run is banked", () => {
  for (const { profile } of careers) expect(profile.totals.finds).toBeGreaterThan(0);
});

// A sample is too small to judge a rate by.
describe.runIf(FULL_RUN)('over every seed, which only npm run balance and test:full play', () => {
  test.each([
    { bot: 'novice', least: 15, most: 50 },
    { bot: 'expert', least: 70, most: 100 },
  ])(
    'the $bot wins $least% to $most% of chapter 1, with classes within 20 points',
    ({ bot, least, most }) => {
      const rates = Object.values(opening[bot]).map(winPercent);
      expect(Math.min(...rates)).toBeGreaterThanOrEqual(least);
      expect(Math.max(...rates)).toBeLessThanOrEqual(most);
      expect(Math.max(...rates) - Math.min(...rates)).toBeLessThanOrEqual(20);
    },
  );

  test('a novice wins chapter 1 in 7 to 10 minutes, at level 10 to 12', () => {
    const level = percentile(
      novices.map((run) => (run.outcome === 'won' ? run.level : null)),
      50,
    );
    expect(winningMinutes(novices)).toBeGreaterThanOrEqual(7);
    expect(winningMinutes(novices)).toBeLessThanOrEqual(10);
    expect([10, 11, 12]).toContain(level);
  });

  test.each(stretchesOf(firstChapter))(
    'a novice takes 10 to 25 s, or 30 to 70 for a boss: $label',
    ({ rooms, isBoss }) => {
      const seconds = secondsOf(fightsIn(novices, ...rooms), isBoss ? 'bossTicks' : 'ticks', 50);
      expect(seconds).toBeGreaterThanOrEqual(isBoss ? 30 : 10);
      expect(seconds).toBeLessThanOrEqual(isBoss ? 70 : 25);
    },
  );

  test.each(Object.keys(weapons))('a novice wins 15% to 60% of chapter 1 with a plain %s', (name) => {
    expect(winPercent(weapons[name])).toBeGreaterThanOrEqual(15);
    expect(winPercent(weapons[name])).toBeLessThanOrEqual(60);
  });

  test.each(challenges)('the expert mostly wins $name, and the novice sometimes', ({ name }) => {
    expect(winPercent(challenged.expert[name])).toBeGreaterThanOrEqual(70);
    expect(winPercent(challenged.novice[name])).toBeGreaterThan(0);
  });

  test('the median career holds a legendary weapon and beats chapter 3 within 40 runs, but not within 10', () => {
    const runs = careers.map((career) => runsTo(career, holdsLegendary, beats(lastChapter)));
    expect(percentile(runs, 50)).toBeLessThanOrEqual(40);
    expect(percentile(runs, 50)).toBeGreaterThan(10);
  });

  test('in the best gear, even the novice mostly wins chapter 3, taking the classes together', () => {
    expect(winPercent(Object.values(wellArmed).flat())).toBeGreaterThan(50);
  });

  test('every ability is offered', () => {
    const seen = new Set(everyRun.flatMap((run) => run.seen));
    expect(content.abilities.all.map(({ id }) => id).filter((id) => !seen.has(id))).toEqual([]);
  });
});

afterAll(() => {
  if (!FULL_RUN) return;
  const inCareers = byName(content.chapters, (course) => outings.filter(({ chapter }) => chapter === course));
  const tables = [
    outcomesTable('Chapter 1', Object.assign({}, ...BOT_NAMES.map((bot) => labelled(bot, opening[bot])))),
    roomsTable(firstChapter, { Novice: novices, Expert: experts }),
    outcomesTable('Novice with', weapons),
    outcomesTable('Chapter 3', {
      ...labelled('expert in starting gear', unready),
      ...labelled('novice in the best', wellArmed),
    }),
    careersTable(content, careers),
    outcomesTable('Runs of careers', inCareers),
    roomsTable(lastChapter, { Careers: inCareers[lastChapter.name] }),
    outcomesTable('Challenge', {
      ...labelled('novice', challenged.novice),
      ...labelled('expert', challenged.expert),
    }),
  ];
  console.log(tables.join('\n\n'));
});
