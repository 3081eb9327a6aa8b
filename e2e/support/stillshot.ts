import type { Page } from '@playwright/test';
import { button } from './fixtures.ts';
import { playing, savedReplayOf, stageIn } from './real-time.ts';

export const stage = (page: Page, moment: string) => stageIn('stillshot', page, moment);
export const savedReplay = (page: Page) => savedReplayOf('stillshot', [], page);

export async function playMoment(page: Page, moment: string) {
  await stage(page, moment);
  await button(page, 'Resume').click();
  await playing(page);
}

export async function healthOn(page: Page) {
  return Number(await page.locator('meter[aria-label=Health]').getAttribute('value'));
}

export const purse = (page: Page) => page.locator('.still-hud .pill-value');

/** Ends the page's process, so that none of its code runs again, and opens the game's menu in another. */
export async function killAndReopen(page: Page) {
  const context = page.context();
  const session = await context.newCDPSession(page);
  // It never answers, being dead.
  session.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');
  await page.close();
  const next = await context.newPage();
  await next.goto('#/stillshot');
  return next;
}
