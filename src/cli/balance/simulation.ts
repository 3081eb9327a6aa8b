// Plays a simulation on worker threads, and writes what it was asked to.

import { Tinypool } from 'tinypool';
import { differenceOf } from '../../engine/balance/difference.ts';
import { findingsOf } from '../../engine/balance/findings.ts';
import { Ledger } from '../../engine/balance/ledger.ts';
import type { Named } from '../../engine/balance/observer.ts';
import type { BotName } from '../../engine/core/bot.ts';
import type { LoadedContent } from '../../engine/core/content.ts';
import { nthSeed } from '../../engine/core/seed.ts';
import { replayFileName } from '../../engine/runs/replay.ts';
import { type GameId, type HeadlessGame, loadGame } from '../games.ts';
import { loadPacks, readPacks } from '../pack-files.ts';
import { complain, print } from '../terminal.ts';
import { inOrder } from './in-order.ts';
import { openReplayFolder, openReport, stopOnlyBetweenWrites } from './output-files.ts';
import { showProgress } from './progress.ts';
import { settingOf, type Wish } from './setups.ts';
import type { Study, Trial } from './study.ts';
import { summaryOf } from './summary.ts';
import type { Plan, PlayedRun, Task } from './worker.ts';

const WORKER_FROM_BUNDLE = './run-player.js';
/** How far a thread may get ahead while an earlier, longer run is still being played. */
const RUNS_AHEAD_PER_THREAD = 16;

export interface Options {
  runs: number;
  seed: string;
  bot: BotName;
  jobs: number;
  pack: string[];
  setup: Wish[];
  record?: string;
  report?: string;
  json?: boolean;
}

function* tasksOf({ runs, seed, pack, record }: Options): Generator<Task> {
  for (let index = 0; index < runs; index++) {
    yield { seed: nthSeed(seed, index), withPacks: true, recorded: record !== undefined };
    if (pack.length > 0) yield { seed: nthSeed(seed, index), withPacks: false, recorded: false };
  }
}

/** Runs are entered in the order of their seeds, whichever ends first, so nothing depends on the threads. */
async function playAll(plan: Plan, options: Options): Promise<{ asked: Ledger; withoutPacks: Ledger }> {
  const writeReplay = options.record === undefined ? undefined : openReplayFolder(options.record);
  const total = options.runs * (plan.packs.length > 0 ? 2 : 1);
  const threads = Math.min(options.jobs, total);
  const filename = new URL(WORKER_FROM_BUNDLE, import.meta.url).href;
  const pool = new Tinypool({ filename, workerData: plan, minThreads: threads, maxThreads: threads });
  const play = (task: Task): Promise<PlayedRun> => pool.run(task);
  const [asked, withoutPacks] = [new Ledger(), new Ledger()];
  const progress = showProgress(total);
  stopOnlyBetweenWrites(progress.stop);
  try {
    for await (const [task, run] of inOrder(tasksOf(options), threads * RUNS_AHEAD_PER_THREAD, play)) {
      (task.withPacks ? asked : withoutPacks).add(run);
      if (run.replay) {
        const label = `${plan.bot} ${String(asked.results.length).padStart(4, '0')}`;
        writeReplay?.(replayFileName(plan.gameId, nthSeed(options.seed, 0), label), run.replay);
      }
      progress.advance();
    }
  } finally {
    progress.stop();
    pool.cancelPendingTasks();
    await pool.destroy();
  }
  return { asked, withoutPacks };
}

function trialOf(
  { observer }: HeadlessGame,
  { bundle, content }: LoadedContent<unknown>,
  ledger: Ledger,
  packEntries: Named[],
): Trial {
  const findings = findingsOf(ledger, { bundle, upgrades: observer.upgrades(content), packEntries });
  return { results: ledger.results, findings };
}

async function study(gameId: GameId, options: Options): Promise<Study> {
  const headless = await loadGame(gameId);
  const { game, observer } = headless;
  const sources = await readPacks(options.pack);
  const loaded = loadPacks(game, sources);
  const packs = sources.map((source, at) => game.content.inspect(source, sources.slice(0, at)));
  for (const warning of packs.flatMap(({ warnings }) => warnings)) complain(`warning: ${warning}`);
  const settings = options.setup.map((wish) => settingOf(headless, loaded.content, wish));

  const { bot } = options;
  const { asked, withoutPacks } = await playAll({ gameId, bot, packs: sources, settings }, options);
  const packEntries = packs.flatMap(({ added, replaced }) => [...added, ...replaced]);
  const compare = () => ({
    difference: differenceOf(withoutPacks.results, asked.results),
    withoutPacks: trialOf(headless, game.content.load(), withoutPacks, []),
  });
  return {
    game: gameId,
    bot,
    seed: nthSeed(options.seed, 0),
    setup: settings,
    packs,
    unit: observer.unit,
    yardstick: observer.yardstick,
    ...trialOf(headless, loaded, asked, packEntries),
    comparison: packs.length > 0 ? compare() : null,
  };
}

export async function runSimulation(gameId: GameId, options: Options): Promise<void> {
  const writeReport = options.report === undefined ? undefined : openReport(options.report, options.pack);
  const found = await study(gameId, options);
  try {
    // The charts' libraries are larger than all the rest of the command.
    writeReport?.((await import('./report/Page.tsx')).reportOf(found));
  } finally {
    await print(options.json ? JSON.stringify(found) : summaryOf(found));
  }
}
