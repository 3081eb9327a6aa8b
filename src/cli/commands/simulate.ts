import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { Tinypool } from 'tinypool';
import { BadInput } from '../../engine/core/bad-input.ts';
import { BOT_NAMES, type BotName } from '../../engine/core/bot.ts';
import type { BotResult } from '../../engine/runs/simulate.ts';
import playBatch, { type Batch, type PlayedBatch } from '../batch.ts';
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
    return { gameId, bot, seed, indices, recorded: record !== undefined };
  });
}

/** Yields the batches in order, whichever finishes first. */
async function* playAll(batches: Batch[], jobs: number): AsyncGenerator<PlayedBatch> {
  const threads = Math.min(jobs, batches.length);
  if (threads === 1) {
    for (const batch of batches) yield playBatch(batch);
    return;
  }
  const filename = new URL(WORKER_FROM_BUNDLE, import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  const pending = batches.map((batch): Promise<PlayedBatch> => pool.run(batch));
  // Stopping early rejects the batches left over, and nothing is waiting for those.
  for (const batch of pending) batch.catch(() => {});
  try {
    // Each is let go of as it is yielded, so that its replays do not pile up in memory.
    for (let next = pending.shift(); next; next = pending.shift()) yield next;
  } finally {
    pool.cancelPendingTasks();
    await pool.destroy();
  }
}

function writeReplays(folder: string, replays: PlayedBatch['replays']): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const { name, bytes } of replays) writeFileSync(join(folder, name), bytes);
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
  const results: BotResult[] = [];
  for await (const played of playAll(splitIntoBatches(game, options), jobs)) {
    results.push(...played.results);
    if (record !== undefined) writeReplays(record, played.replays);
  }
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
