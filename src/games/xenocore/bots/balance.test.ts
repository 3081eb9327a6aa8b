import { afterAll, describe, expect, test } from 'vitest';
import { fightsIn, mean, secondsOf, winningMinutes, winPercent } from '../../../engine/balance/figures.ts';
import { outcomesTable } from '../../../engine/balance/tables.ts';
import type { BotName } from '../../../engine/core/bot.ts';
import { nthSeed } from '../../../engine/core/seed.ts';
import { FULL_RUN, sampleOrFull } from '../../../engine/testing/counts.ts';
import { xenocore } from '../rules/game.ts';
import { drawElements } from '../rules/route.ts';
import { roomsTable } from './balance-report.ts';
import { survey } from './survey.ts';

const SEEDS = Array.from({ length: 200 }, (_, index) => nthSeed('fivefold', index));
const SAMPLE = { random: 4, novice: 1, expert: 1 };
const SEEDS_PER_ELEMENT = sampleOrFull(0, 40);
const BOSS_ROOMS = [8, 16, 24];

const loaded = xenocore.content.load();
const { content } = loaded;

function playAll(bot: BotName) {
  return SEEDS.slice(0, sampleOrFull(SAMPLE[bot], SEEDS.length)).map((seed) => survey(loaded, bot, seed));
}

/** Only on seeds that draw the element, since no other has doors to it. */
function playFavouring(element) {
  const seeds = SEEDS.filter((seed) => drawElements(content, seed).includes(element));
  return seeds.slice(0, SEEDS_PER_ELEMENT).map((seed) => survey(loaded, 'expert', seed, element.id));
}

const played = { random: playAll('random'), novice: playAll('novice'), expert: playAll('expert') };
const favouring = Object.fromEntries(
  content.elements.all.map((element) => [element.name, playFavouring(element)]),
);
const everyRun = [...Object.values(played), ...Object.values(favouring)].flat();

test('no run stalls', () => {
  expect(everyRun.filter(({ outcome }) => outcome === 'stalled').map(({ seed }) => seed)).toEqual([]);
});

test('random never wins, but finds its way out of the first room', () => {
  expect(winPercent(played.random)).toBe(0);
  expect(played.random.some(({ depth }) => depth > 1)).toBe(true);
});

test('the first rooms do not kill a novice', () => {
  expect(fightsIn(played.novice, 1, 2, 3).filter(({ ticks }) => ticks === null)).toEqual([]);
});

test('the expert reaches the last region, and clears a late room in under a minute', () => {
  expect(secondsOf(fightsIn(played.expert, 20, 21, 22), 'ticks', 50)).toBeLessThan(60);
});

// A sample is too small to judge a rate by.
describe.runIf(FULL_RUN)('over every seed, which only npm run balance and test:full play', () => {
  test('the novice wins 2% to 30% of runs, in 15 to 25 minutes', () => {
    expect(winPercent(played.novice)).toBeGreaterThanOrEqual(2);
    expect(winPercent(played.novice)).toBeLessThanOrEqual(30);
    expect(winningMinutes(played.novice)).toBeGreaterThanOrEqual(15);
    expect(winningMinutes(played.novice)).toBeLessThanOrEqual(25);
  });

  test('the expert wins 45% to 90% of runs', () => {
    expect(winPercent(played.expert)).toBeGreaterThanOrEqual(45);
    expect(winPercent(played.expert)).toBeLessThanOrEqual(90);
  });

  test.each(Object.keys(favouring))('an expert who favours %s wins within 20 points of the mean', (name) => {
    const ofAll = mean(Object.values(favouring), winPercent);
    expect(Math.abs(winPercent(favouring[name]) - ofAll)).toBeLessThanOrEqual(20);
  });

  test('every upgrade is offered', () => {
    const seen = new Set(everyRun.flatMap((run) => run.seen));
    expect(content.upgrades.all.map(({ id }) => id).filter((id) => !seen.has(id))).toEqual([]);
  });

  test("each region's fights hurt more than the last's", () => {
    const tolls = [1, 9, 17].map((first) => {
      const rooms = Array.from({ length: 6 }, (_, step) => first + step);
      return mean(fightsIn(played.novice, ...rooms), ({ damageTaken }) => damageTaken);
    });
    expect(tolls).toEqual(tolls.toSorted((a, b) => a - b));
  });

  test.each(BOSS_ROOMS)('the boss of room %i lasts 40 to 80 s, midway between the two skills', (room) => {
    const [slow, quick] = [played.novice, played.expert].map((runs) =>
      secondsOf(fightsIn(runs, room), 'bossTicks', 50),
    );
    expect(Math.sqrt(slow * quick)).toBeGreaterThanOrEqual(40);
    expect(Math.sqrt(slow * quick)).toBeLessThanOrEqual(80);
  });
});

afterAll(() => {
  if (!FULL_RUN) return;
  const tables = [
    outcomesTable('Bot', played),
    outcomesTable('Expert favouring', favouring),
    roomsTable(content, { Novice: played.novice, Expert: played.expert }),
  ];
  console.log(tables.join('\n\n'));
});
