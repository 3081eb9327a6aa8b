import { afterAll, describe, expect, test } from 'vitest';
import {
  fightsIn,
  mean,
  percentile,
  secondsOf,
  winningMinutes,
  winPercent,
} from '../../../engine/balance/figures.ts';
import { outcomesTable } from '../../../engine/balance/tables.ts';
import type { BotName } from '../../../engine/core/bot.ts';
import { nthSeed } from '../../../engine/core/seed.ts';
import { FULL_RUN, sampleOrFull } from '../../../engine/testing/counts.ts';
import { spelltanks } from '../rules/game.ts';
import { keepersOf, roomsTable } from './balance-report.ts';
import { FIRST_FIGHT, roomNumbers, survey } from './survey.ts';

const SEEDS = Array.from({ length: 200 }, (_, index) => nthSeed('fivefold', index));
const SAMPLE = { random: 2, novice: 1, expert: 1 };

const loaded = spelltanks.content.load();
const { content } = loaded;
const LEVELS = [...content.dungeons.keys()];

function playAll(bot: BotName) {
  return SEEDS.slice(0, sampleOrFull(SAMPLE[bot], SEEDS.length)).map((seed) => survey(loaded, bot, seed));
}

const played = { random: playAll('random'), novice: playAll('novice'), expert: playAll('expert') };
const everyRun = Object.values(played).flat();
const skilled = [...played.novice, ...played.expert];
const partsInAWin = percentile(
  skilled.map(({ outcome, found }) => (outcome === 'won' ? found.length : null)),
  50,
);

function expectWithin(value: number, least: number, most: number): void {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

test('no run stalls', () => {
  expect(everyRun.filter(({ outcome }) => outcome === 'stalled').map(({ seed }) => seed)).toEqual([]);
});

test('random never wins', () => {
  expect(winPercent(played.random)).toBe(0);
});

test('the first fight takes less than a quarter of the health of all but the unluckiest novice', () => {
  const tolls = fightsIn(played.novice, FIRST_FIGHT).map(({ damageTaken }) => damageTaken);
  expect(percentile(tolls, 99)).toBeLessThan(content.hero.health / 4);
});

test('the expert reaches the last dungeon, with a gun that fills most of its slots', () => {
  expect(
    percentile(
      played.expert.map(({ level }) => level),
      50,
    ),
  ).toBe(LEVELS.at(-1));
  expect(
    percentile(
      played.expert.map(({ gun }) => gun.length),
      50,
    ),
  ).toBeGreaterThanOrEqual(8);
});

// A sample is too small to judge a rate by.
describe.runIf(FULL_RUN)('over every seed, which only npm run balance and test:full play', () => {
  test('the novice wins 2% to 30% of runs, in 18 to 25 minutes', () => {
    expectWithin(winPercent(played.novice), 2, 30);
    expectWithin(winningMinutes(played.novice), 18, 25);
  });

  test('the expert wins 45% to 90% of runs', () => {
    expectWithin(winPercent(played.expert), 45, 90);
  });

  test('a whole run finds 25 to 40 parts', () => {
    expectWithin(partsInAWin, 25, 40);
  });

  test('every part is found, but the one that a run starts with', () => {
    const found = new Set([content.firstProjectile.id, ...everyRun.flatMap((run) => run.found)]);
    expect(content.parts.all.map(({ id }) => id).filter((id) => !found.has(id))).toEqual([]);
  });

  test("no projectile is in more than a quarter of the expert's last guns, nor any spell in two thirds", () => {
    const most = { projectile: SEEDS.length / 4, spell: (SEEDS.length * 2) / 3 };
    const dominant = content.parts.all.filter((part) => keepersOf(part, played.expert) > most[part.kind]);
    expect(dominant.map(({ id }) => id)).toEqual([]);
  });

  test.each(LEVELS)("dungeon %i has at least a tenth of the novice's deaths", (level) => {
    const lost = played.novice.filter(({ outcome }) => outcome === 'lost');
    expect(mean(lost, (run) => Number(run.level === level))).toBeGreaterThanOrEqual(0.1);
  });

  test.each(LEVELS)(
    "the boss of dungeon %i lasts the novice's gun 40 to 90 s, and the best guns over 5 s",
    (level) => {
      const rooms = roomNumbers(level, 'boss');
      expectWithin(secondsOf(fightsIn(played.novice, ...rooms), 'bossTicks', 50), 40, 90);
      expect(secondsOf(fightsIn(played.expert, ...rooms), 'bossTicks', 5)).toBeGreaterThan(5);
    },
  );
});

afterAll(() => {
  if (!FULL_RUN) return;
  const groups = { Novice: played.novice, Expert: played.expert };
  const explosions = Object.values(groups).map((runs) => Math.round(mean(runs, (run) => run.explosions)));
  const sections = [
    outcomesTable('Bot', played),
    roomsTable(content, groups),
    `Median parts found in a win: ${partsInAWin}. Mana explosions a run, novice and expert: ${explosions.join(', ')}.`,
  ];
  console.log(sections.join('\n\n'));
});
