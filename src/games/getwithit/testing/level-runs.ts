// One level played by a bot, and the recorded runs in `content/runs/`.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { openStream } from '../../../engine/core/random.ts';
import { nthSeed } from '../../../engine/core/seed.ts';
import { readFile } from '../../../engine/runs/file.ts';
import { replayBytes, replayFormat } from '../../../engine/runs/replay.ts';
import { ignoreEvent, Run } from '../../../engine/runs/run.ts';
import { autoplay } from '../bots/autoplay.ts';
import { KNACKS } from '../bots/hands.ts';
import { climbingMind, playRun } from '../bots/player.ts';
import { getwithit } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { isFinished } from '../rules/run.ts';

const RUNS_FOLDER = new URL('../content/runs/', import.meta.url);
const MOST_SEEDS_TRIED = 50;

await getwithit.load?.();
export const loaded = getwithit.content.load();

function premiseOf({ id }: Level, seed: string) {
  return { seed, setup: { level: id, oneLife: false } };
}

/** Until the level is finished, or the bot has given up or stalled. */
function playOut(bot, state, apply): void {
  const lastTick = 2 * autoplay.stallTicks;
  while (!isFinished(state) && !state.outcome && state.tick < lastTick) apply(bot.decide(state));
}

/** Its ticks are null if the level was not finished. */
export function playLevel(name, level: Level, seed: string) {
  const state = getwithit.start(loaded.content, premiseOf(level, seed));
  const bot = autoplay.createBot(name, loaded.content, openStream(seed, 'bot'));
  playOut(bot, state, (input) => getwithit.step(loaded.content, state, input, ignoreEvent));
  getwithit.dispose?.(state);
  return { seed, ticks: isFinished(state) ? state.tick : null, deaths: state.deaths };
}

function fileOf({ id }: Level): URL {
  return new URL(`${id.split(':')[1]}.ffreplay`, RUNS_FOLDER);
}

export function recordedRunOf(level: Level) {
  return readFile(replayFormat, readFileSync(fileOf(level))).data;
}

/** Keeps the first run in which the collector finishes with every coin and no death. Returns whether there was one. */
function recordRun(level: Level): boolean {
  for (let attempt = 0; attempt < MOST_SEEDS_TRIED; attempt++) {
    const seed = nthSeed('every coin', attempt);
    const run = new Run(getwithit, loaded, premiseOf(level, seed));
    const mind = climbingMind(loaded.content, KNACKS.expert, openStream(seed, 'bot'), { collects: true });
    playOut(playRun(mind, 1), run.state, (input) => run.apply(input));
    const isPerfect = run.state.splits[0]?.coins === level.coins.length;
    if (isPerfect) writeFileSync(fileOf(level), replayBytes(run));
    run.dispose();
    if (isPerfect) return true;
  }
  return false;
}

/** Returns the names of the levels for which no run was found. */
export function recordRuns(): string[] {
  mkdirSync(RUNS_FOLDER, { recursive: true });
  return loaded.content.levels.all.filter((level) => !recordRun(level)).map(({ name }) => name);
}
