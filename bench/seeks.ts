import { percentile } from '../src/engine/balance/figures.ts';
import { ticksIn } from '../src/engine/core/game.ts';
import { least } from '../src/engine/core/maths.ts';
import { openStream, rollInt } from '../src/engine/core/random.ts';
import { replayBytes } from '../src/engine/runs/replay.ts';
import { button, DESKTOP, type Lab, watchReplay } from './browser.ts';
import { longRunsOf, type RealTimeId } from './long-runs.ts';

const SEEKS = 30;

/** To random places in the game's longest run, once the viewer has read it all. */
export async function measureSeeks(lab: Lab, id: RealTimeId) {
  const longest = least(await longRunsOf(id), ({ inputs }) => -inputs.length);
  if (!longest) throw new RangeError(`${id} has no runs`);
  const { length } = longest.inputs;
  const page = await lab.newPage(DESKTOP);
  await watchReplay(page, replayBytes(longest.run));
  await button(page, 'Pause').click();
  const seek = (place: number) => page.evaluate((to) => window.bench.timeSeek(to), place);
  const readingMs = await seek(length);
  const stream = openStream(id, 'seeks');
  const times: number[] = [];
  while (times.length < SEEKS) times.push(await seek(rollInt(stream, 0, length)));
  await page.close();
  return {
    minutes: length / ticksIn(60),
    readingMs,
    medianMs: percentile(times, 50),
    worstMs: percentile(times, 100),
  };
}
