import { afterAll, describe, expect, test } from 'vitest';
import { mean, percentile } from '../../../engine/balance/figures.ts';
import { shown, table } from '../../../engine/balance/tables.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { nthSeed } from '../../../engine/core/seed.ts';
import { simulate } from '../../../engine/runs/simulate.ts';
import { FULL_RUN, sampleOrFull } from '../../../engine/testing/counts.ts';
import { getwithit } from '../rules/game.ts';
import { loaded, playLevel } from '../testing/level-runs.ts';
import { autoplay } from './autoplay.ts';

const SEEDS = Array.from({ length: 100 }, (_, index) => nthSeed('fivefold', index));
const FULL_COUNTS = { random: 10, novice: 40, expert: 100 };

/** The sample has the novice in the first level, and the expert in the last, which has every move in it. */
const SAMPLED_LEVELS = { novice: loaded.content.levels.all[0], expert: loaded.content.levels.all.at(-1) };

function play(bot, level) {
  const count = sampleOrFull(level === SAMPLED_LEVELS[bot] ? 1 : 0, FULL_COUNTS[bot]);
  return SEEDS.slice(0, count).map((seed) => playLevel(bot, level, seed));
}

const levels = loaded.content.levels.all.map((level) => ({
  name: level.name,
  par: level.parSeconds,
  expert: play('expert', level),
  novice: play('novice', level),
}));

function medianSeconds(runs): number {
  return (
    percentile(
      runs.map(({ ticks }) => ticks),
      50,
    ) / TICKS_PER_SECOND
  );
}

function finishPercent(runs): number {
  return mean(runs, ({ ticks }) => (ticks === null ? 0 : 100));
}

function meanDeaths(runs): number {
  return mean(runs, ({ deaths }) => deaths);
}

test.each(levels.filter(({ expert }) => expert.length > 0))(
  'the expert finishes $name on every seed',
  ({ expert }) => {
    expect(expert.filter(({ ticks }) => ticks === null).map(({ seed }) => seed)).toEqual([]);
  },
);

test('the novice finishes the first level', () => {
  expect(finishPercent(levels[0].novice)).toBe(100);
});

// A sample is too small to judge a rate by.
describe.runIf(FULL_RUN)('over every seed, which only npm run balance and test:full play', () => {
  test.each(levels)('the expert takes 60 to 110 s over $name, and seldom dies', ({ expert }) => {
    expect(medianSeconds(expert)).toBeGreaterThanOrEqual(60);
    expect(medianSeconds(expert)).toBeLessThanOrEqual(110);
    expect(meanDeaths(expert)).toBeLessThan(0.1);
  });

  test.each(levels)("the par of $name is about 1.6 times the expert's time", ({ par, expert }) => {
    expect(par / medianSeconds(expert)).toBeGreaterThan(1.5);
    expect(par / medianSeconds(expert)).toBeLessThan(1.7);
  });

  test.each(levels)(
    'the novice all but always finishes $name, and mostly within five minutes',
    ({ novice }) => {
      expect(finishPercent(novice)).toBeGreaterThanOrEqual(95);
      expect(medianSeconds(novice)).toBeLessThan(5 * 60);
    },
  );

  test('random never gets out of the first level', () => {
    for (const seed of SEEDS.slice(0, FULL_COUNTS.random)) {
      expect(simulate({ game: getwithit, autoplay, loaded, bot: 'random' }, seed).depth).toBe(1);
    }
  });
});

afterAll(() => {
  if (!FULL_RUN) return;
  const cellsOf = (runs) => [
    shown(medianSeconds(runs)),
    shown(meanDeaths(runs), 2),
    `${shown(finishPercent(runs))}%`,
  ];
  const rows = levels.map(({ name, par, expert, novice }) => [
    name,
    shown(par),
    ...[expert, novice].flatMap(cellsOf),
  ]);
  const headings = ['Expert', 'Novice'].flatMap((bot) => [
    `${bot}: median seconds`,
    'Mean deaths',
    'Finished',
  ]);
  console.log(table(['Level', 'Par', ...headings], rows));
});
