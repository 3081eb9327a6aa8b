// A worker thread: plays one run at a time, and keeps nothing from one to the next.

import { workerData } from 'node:worker_threads';
import { type ObservedRun, observeRun } from '../../engine/balance/observe.ts';
import type { BotName } from '../../engine/core/bot.ts';
import type { PackSource } from '../../engine/core/content.ts';
import { replayBytes } from '../../engine/runs/replay.ts';
import type { Run } from '../../engine/runs/run.ts';
import { type GameId, loadGame } from '../games.ts';
import { type Setting, setupWith } from './setups.ts';

/** What is the same for every run of a simulation. */
export interface Plan {
  gameId: GameId;
  bot: BotName;
  packs: PackSource[];
  settings: Setting[];
}

export interface Task {
  seed: string;
  withPacks: boolean;
  recorded: boolean;
}

export interface PlayedRun extends ObservedRun {
  replay: Uint8Array | undefined;
}

// Tinypool puts its own data first.
const [, plan]: [unknown, Plan] = workerData;
const headless = await loadGame(plan.gameId);

function simulationWith(packs: readonly PackSource[]) {
  const { game, autoplay } = headless;
  const loaded = game.content.load(packs);
  const setup = setupWith(headless, loaded.content, plan.settings);
  return { game, loaded, bot: plan.bot, autoplay: { ...autoplay, setup } };
}

const plain = simulationWith([]);
const modded = plan.packs.length > 0 ? simulationWith(plan.packs) : plain;

export default function play({ seed, withPacks, recorded }: Task): PlayedRun {
  const simulation = withPacks ? modded : plain;
  let replay: Uint8Array | undefined;
  const keep = (run: Run) => {
    replay = replayBytes(run);
  };
  const observed = observeRun(simulation, headless.observer, seed, recorded ? keep : undefined);
  return { ...observed, replay };
}
