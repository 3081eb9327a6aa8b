import type { Locator, Page } from '@playwright/test';
import { button, expect } from './fixtures.ts';
import { playing, savedReplayOf, stageIn, ticksPass } from './real-time.ts';

/** Its first room's door is due north, beyond the gift. */
export const NORTHWARD_SEED = 'open fire';

export const savedReplay = (page: Page) => savedReplayOf('spelltanks', ['fire', 'use'], page);
export const gunButton = (page: Page) => button(page, /^Edit the gun/);
export const lesson = (page: Page) => page.locator('.lesson-prompt');
export const roomsSeen = (page: Page, count: number) =>
  page.locator('.place-panel', { hasText: new RegExp(`Room ${count}$`) });

export async function resumeAt(page: Page, moment: string) {
  await stageIn('spelltanks', page, moment);
  await button(page, 'Resume').click();
  await playing(page);
}

/** Lets go in the very frame that something shows, so that however slow the test is, the tank does not overshoot. */
export async function driveUntil(page: Page, key: string, goal: string) {
  const arrived = page.evaluate(
    async ([code, selector]) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      document.body.dispatchEvent(new KeyboardEvent('keyup', { code, bubbles: true }));
    },
    [key, goal],
  );
  await page.keyboard.down(key);
  await arrived;
  await page.keyboard.up(key);
}

/** Pushes a stick a little at a time, until something is seen. */
export async function edgeUntil(page: Page, push, letGo, goal: Locator) {
  await expect(async () => {
    await push();
    await ticksPass(page, 1);
    await letGo();
    await expect(goal).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [0] });
}
