// How soon things answer on a slow processor, with nothing cached.

import type { GameId } from '../src/cli/games.ts';
import { percentile } from '../src/engine/balance/figures.ts';
import { DESKTOP, type Lab } from './browser.ts';

const SLOWDOWN = 4;
const TRIES = 3;

/** Runs in the page. It gives the time of the frame after the one in which the element first is. */
function whenShown(selector: string): Promise<number> {
  return new Promise((resolve) => {
    requestAnimationFrame(function look() {
      requestAnimationFrame(document.querySelector(selector) ? () => resolve(performance.now()) : look);
    });
  });
}

/** The game is started by a seed link, so that no menu has the time to fetch anything ahead. */
async function timeStart(lab: Lab, id: GameId) {
  const page = await lab.newPage(DESKTOP);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto('play.html', { waitUntil: 'commit' });
  const shelfMs = await page.evaluate(whenShown, '.game-card');
  const clickedAt = await page.evaluate((hash) => {
    location.assign(hash);
    return performance.now();
  }, `#/${id}?seed=start`);
  const gameMs = (await page.evaluate(whenShown, 'canvas[data-screen]')) - clickedAt;
  await page.close();
  return { shelfMs, gameMs };
}

/** Medians, in milliseconds. */
export async function measureStarts(lab: Lab, ids: readonly GameId[]): Promise<Record<string, number>> {
  const times: Record<string, number[]> = { shelf: [] };
  for (const id of ids.flatMap((each) => Array.from({ length: TRIES }, () => each))) {
    const { shelfMs, gameMs } = await timeStart(lab, id);
    times.shelf?.push(shelfMs);
    times[id] = [...(times[id] ?? []), gameMs];
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, percentile(all, 50)]));
}
