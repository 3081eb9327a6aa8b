import { afterAll, expect, test } from 'vitest';
import { percentile } from '../../../engine/balance/figures.ts';
import { BOT_NAMES, type BotName } from '../../../engine/core/bot.ts';
import { simulate } from '../../../engine/runs/simulate.ts';
import { FULL_RUN, sampleOrFull } from '../../../engine/testing/counts.ts';
import { crawler } from '../rules/game.ts';
import type { Harm } from '../rules/hero.ts';
import { seeds } from '../testing/chance.ts';
import { autoplay } from './autoplay.ts';

const loaded = crawler.content.load();

function playAll(bot: BotName) {
  const deaths: Harm['cause'][] = [];
  const results = seeds(sampleOrFull(41, 1000)).map((seed) =>
    simulate({ game: crawler, autoplay, loaded, bot }, seed, () => (event) => {
      if (event.type === 'died') deaths.push(event.source.cause);
    }),
  );
  const rooms = results.map(({ depth }) => depth);
  return {
    deaths,
    roomAt: (percent: number) => percentile(rooms, percent),
    seedsThat: (outcome: string) =>
      results.flatMap((result) => (result.outcome === outcome ? result.seed : [])),
  };
}

const played = { random: playAll('random'), novice: playAll('novice'), expert: playAll('expert') };

test.each([
  ['random', 1, 4],
  ['novice', 6, 15],
  ['expert', 18, 45],
] as const)('the median room of %s is %i to %i', (bot, min, max) => {
  expect(played[bot].roomAt(50)).toBeGreaterThanOrEqual(min);
  expect(played[bot].roomAt(50)).toBeLessThanOrEqual(max);
});

test('the expert never dies on a mine', () => {
  expect(played.expert.deaths).not.toContain('mine');
});

test('the expert never stalls', () => {
  expect(played.expert.seedsThat('stalled')).toEqual([]);
});

test('a simulation is won after room 100', () => {
  expect(autoplay.setup.lastRoom).toBe(100);
});

function rowOf(bot: BotName) {
  const { deaths, roomAt, seedsThat } = played[bot];
  const causes = [...new Set(deaths)].sort();
  const tolls = causes.map((cause) => `${cause} ${deaths.filter((death) => death === cause).length}`);
  const outcomes = ['won', 'stalled'].map((outcome) => seedsThat(outcome).length);
  return `| ${[bot, ...[50, 10, 90].map(roomAt), ...outcomes, tolls.join(', ')].join(' | ')} |`;
}

afterAll(() => {
  if (!FULL_RUN) return;
  const heading =
    '| Bot | Median room | 10th percentile | 90th percentile | Won | Stalled | Deaths by cause |';
  console.log([heading, '|---|--:|--:|--:|--:|--:|---|', ...BOT_NAMES.map(rowOf)].join('\n'));
});
