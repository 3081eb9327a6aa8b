import { accessSync, constants, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { Tinypool } from 'tinypool';
import { BadInput } from '../../engine/core/bad-input.ts';
import { BOT_NAMES, type BotName } from '../../engine/core/bot.ts';
import type { BotResult } from '../../engine/runs/simulate.ts';
import playBatch, { type Batch } from '../batch.ts';
import type { GameId } from '../games.ts';
import { gameArgument, jsonOption, runsOption, seedOption, wholeNumber } from '../options.ts';
import { print, systemProblem } from '../terminal.ts';

const RUNS_PER_BATCH = 50;
const WORKER_FROM_BUNDLE = './batch.js';

interface Options {
  runs: number;
  seed: string;
  bot: BotName;
  jobs: number;
  record?: string;
  json?: boolean;
}

function splitIntoBatches(gameId: GameId, { runs, seed, bot, jobs, record }: Options): Batch[] {
  const size = Math.min(RUNS_PER_BATCH, Math.ceil(runs / jobs));
  return Array.from({ length: Math.ceil(runs / size) }, (_, batch) => {
    const first = batch * size;
    const indices = Array.from({ length: Math.min(size, runs - first) }, (_, offset) => first + offset);
    return { gameId, bot, seed, indices, recordFolder: record };
  });
}

async function playAll(batches: Batch[], jobs: number): Promise<BotResult[]> {
  const threads = Math.min(jobs, batches.length);
  if (threads === 1) return (await Promise.all(batches.map(playBatch))).flat();
  const filename = new URL(WORKER_FROM_BUNDLE, import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  try {
    return (await Promise.all(batches.map((batch): Promise<BotResult[]> => pool.run(batch)))).flat();
  } finally {
    await pool.destroy();
  }
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new BadInput(`cannot record into "${folder}": ${systemProblem(error)}`);
  }
}

function summarise(gameId: GameId, bot: BotName, results: BotResult[]): string {
  const count = (outcome: BotResult['outcome']) =>
    results.filter((result) => result.outcome === outcome).length;
  const spread = (figure: 'depth' | 'score' | 'ticks') => {
    const sorted = results.map((result) => result[figure]).sort((a, b) => a - b);
    const cells = [0, 0.1, 0.5, 0.9, 1].map((share) => sorted[Math.round(share * (sorted.length - 1))]);
    return [figure, ...cells];
  };
  const table = [
    ['', 'least', '10%', 'median', '90%', 'most'],
    spread('depth'),
    spread('score'),
    spread('ticks'),
  ];
  return [
    `${gameId}, ${bot} bot: ${count('won')} won, ${count('lost')} lost, ${count('stalled')} stalled`,
    ...table.map((row) => row.map((cell) => String(cell).padStart(8)).join('')),
  ].join('\n');
}

async function simulateRuns(game: GameId, options: Options): Promise<void> {
  const { bot, record, jobs, json } = options;
  if (record !== undefined) prepareFolder(record);
  const results = await playAll(splitIntoBatches(game, options), jobs);
  await print(json ? JSON.stringify({ game, bot, results }) : summarise(game, bot, results));
}

export const simulateCommand = new Command('simulate')
  .description('play runs with a bot')
  .addArgument(gameArgument())
  .addOption(runsOption(100))
  .addOption(seedOption())
  .addOption(new Option('--bot <name>', 'who plays').choices(BOT_NAMES).default('expert'))
  .option(
    '--jobs <n>',
    'threads; the results do not depend on it',
    wholeNumber(1, 256),
    availableParallelism(),
  )
  .option('--record <dir>', 'write one replay a run into this folder')
  .addOption(jsonOption())
  .action(simulateRuns);
