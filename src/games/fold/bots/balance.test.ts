import { afterAll, describe, expect, test } from 'vitest';
import { fightsIn, winPercent } from '../../../engine/balance/figures.ts';
import { outcomesTable } from '../../../engine/balance/tables.ts';
import type { BotName } from '../../../engine/core/bot.ts';
import { nthSeed } from '../../../engine/core/seed.ts';
import { FULL_RUN, sampleOrFull } from '../../../engine/testing/counts.ts';
import { content, loaded } from '../testing/outing.ts';
import { bossRoom, survey, trialsTable } from './survey.ts';

const SEEDS = Array.from({ length: 100 }, (_, index) => nthSeed('fivefold', index));
const SAMPLE = { random: 4, novice: 1, expert: 1 };

function playAll(bot: BotName) {
  return SEEDS.slice(0, sampleOrFull(SAMPLE[bot], SEEDS.length)).map((seed) => survey(loaded, bot, seed));
}

const played = { random: playAll('random'), novice: playAll('novice'), expert: playAll('expert') };
const everyRun = Object.values(played).flat();

test('no run stalls', () => {
  expect(everyRun.filter(({ outcome }) => outcome === 'stalled').map(({ seed }) => seed)).toEqual([]);
});

test('the expert crosses a ring of spikes for an enemy that it cannot hit from inside', () => {
  expect(survey(loaded, 'expert', 'rp').outcome).not.toBe('stalled');
});

test('random never wins, but finds its way into a portal', () => {
  expect(winPercent(played.random)).toBe(0);
  expect(played.random.some(({ fights }) => fights.length > 0)).toBe(true);
});

test("the expert beats the second floor's boss", () => {
  expect(fightsIn(played.expert, bossRoom(2)).some(({ ticks }) => ticks !== null)).toBe(true);
});

// A sample is too small to judge a rate by.
describe.runIf(FULL_RUN)('over every seed, which only npm run balance and test:full play', () => {
  test.each([
    ['novice', 2, 30],
    ['expert', 40, 90],
  ])('the %s wins %i%% to %i%% of runs', (bot, least, most) => {
    expect(winPercent(played[bot])).toBeGreaterThanOrEqual(least);
    expect(winPercent(played[bot])).toBeLessThanOrEqual(most);
  });

  test('every relic is offered', () => {
    const seen = new Set(everyRun.flatMap((run) => run.seen));
    expect(content.relics.all.map(({ id }) => id).filter((id) => !seen.has(id))).toEqual([]);
  });
});

afterAll(() => {
  if (!FULL_RUN) return;
  const trials = trialsTable(content, { Novice: played.novice, Expert: played.expert });
  console.log(`${outcomesTable('Bot', played)}\n\n${trials}`);
});
