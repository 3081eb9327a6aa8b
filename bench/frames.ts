// Plays the busiest stretch of each game's long runs on the real site, as a run that is being saved.

import { percentile } from '../src/engine/balance/figures.ts';
import { ticksIn } from '../src/engine/core/game.ts';
import { replayBytes } from '../src/engine/runs/replay.ts';
import { Run } from '../src/engine/runs/run.ts';
import { allowWebgl, button, type Lab, SMALL, watchReplay } from './browser.ts';
import { type LongRun, longRunsOf, type RealTimeId } from './long-runs.ts';
import { scriptTimesIn, TRACE_CATEGORIES } from './script-time.ts';

const STRETCH = ticksIn(20);
/** A player comes to a heavy build with the code long since compiled. */
const RUN_UP = ticksIn(20);
/** And with every picture and sound made, which is done in idle time. Emulated WebGL leaves none between frames. */
const REST_MS = 10_000;

function busiestStretchOf(runs: readonly LongRun[]) {
  let busiest = { long: runs[0], start: 0, load: 0 };
  for (const long of runs) {
    let load = 0;
    long.loads.slice(0, -1).forEach((added, end) => {
      const start = end + 1 - STRETCH;
      load += added - (long.loads[start - 1] ?? 0);
      if (start >= RUN_UP && load > busiest.load) busiest = { long, start, load };
    });
  }
  const { long, start } = busiest;
  if (!long || start === 0) throw new RangeError('no run lasted long enough');
  return { long, start };
}

/** A replay of the moment at which the run-up begins, the inputs from there, and the hash that they end on. */
export async function heaviestPlay(id: RealTimeId) {
  const { long, start } = busiestStretchOf(await longRunsOf(id));
  const { game, loaded, premise } = long.run;
  const run = new Run(game, loaded, premise);
  for (const input of long.inputs.slice(0, start - RUN_UP)) run.apply(input);
  run.recordFromHere();
  const replay = replayBytes(run);
  const runUp = long.inputs.slice(start - RUN_UP, start);
  const stretch = long.inputs.slice(start, start + STRETCH);
  for (const input of [...runUp, ...stretch]) run.apply(input);
  const mostShots = Math.max(...long.shots.slice(start, start + STRETCH));
  return {
    replay,
    runUp,
    stretch,
    hash: run.hash(),
    seed: premise.seed,
    depth: run.progress.depth,
    mostShots,
  };
}

export async function measureFrames(lab: Lab, id: RealTimeId) {
  const { replay, runUp, stretch, hash, ...where } = await heaviestPlay(id);
  const page = await lab.newPage(SMALL);
  await allowWebgl(page);
  await watchReplay(page, replay);
  await page.evaluate(() => window.bench.holdPlay());
  await button(page, 'Take over from here').click();
  await page.evaluate((inputs) => window.bench.playInputs(inputs), runUp.slice(0, RUN_UP / 2));
  await page.waitForTimeout(REST_MS);
  await page.evaluate((inputs) => window.bench.playInputs(inputs), runUp.slice(RUN_UP / 2));

  await lab.browser.startTracing(page, { categories: TRACE_CATEGORIES });
  const played = await page.evaluate((inputs) => window.bench.playInputs(inputs), stretch);
  const times = scriptTimesIn(String(await lab.browser.stopTracing()));
  await page.close();
  if (played.hash !== hash)
    throw new Error(`${id} ended on ${played.hash} in the browser, and on ${hash} in Node`);
  return {
    ...where,
    frames: times.length,
    medianMs: percentile(times, 50),
    p99Ms: percentile(times, 99),
    worstMs: percentile(times, 100),
    drawCalls: played.drawCalls,
  };
}
