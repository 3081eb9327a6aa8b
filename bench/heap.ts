// Half an hour of play in one page, going from game to game.

import type { Page } from '@playwright/test';
import { GAME_IDS, type GameId } from '../src/cli/games.ts';
import { allowWebgl, button, type Lab, SMALL } from './browser.ts';

const ROUNDS = 5;
const SECONDS_A_VISIT = (30 * 60) / (ROUNDS * GAME_IDS.length);

function goTo(page: Page, hash: string): Promise<void> {
  return page.evaluate((to) => location.assign(to), hash);
}

/** A new run each time, and another if it ends too soon. */
async function visit(page: Page, id: GameId, round: number): Promise<void> {
  for (let left = SECONDS_A_VISIT; left > 0; ) {
    await goTo(page, `#/${id}?seed=heap-${round}-${left}`);
    const giveUp = button(page, 'Start new run');
    await giveUp.or(page.locator('main canvas')).or(button(page, 'Pause')).first().waitFor();
    if (await giveUp.isVisible()) await giveUp.click();
    left -= await page.evaluate(([game, seconds]) => window.bench.letBotPlay(game, seconds), [
      id,
      left,
    ] as const);
    await goTo(page, '#/');
    await button(page, 'Credits').waitFor();
  }
}

/** Script's objects, the buffers behind them, and the page's own, in megabytes. */
async function heapOf(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  // Buffers and the page's objects are freed only by the collection after the one that frees their owners.
  for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return (usedSize + backingStorageSize + embedderHeapUsedSize) / 1e6;
}

/** The heap on the shelf, after each round of all the games. */
export async function measureHeap(lab: Lab): Promise<number[]> {
  const page = await lab.newPage(SMALL);
  await allowWebgl(page);
  await page.goto('play.html');
  await page.evaluate(() => window.bench.holdPlay());
  // A browser allows no sound until something has been pressed.
  await button(page, 'Credits').press('KeyZ');
  const megabytes: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const id of GAME_IDS) await visit(page, id, round);
    megabytes.push(await heapOf(page));
  }
  await page.close();
  return megabytes;
}
