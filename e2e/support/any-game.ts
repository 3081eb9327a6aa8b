// Drives whichever game is named, by what they all have in common.

import type { Page } from '@playwright/test';
import { GAME_IDS } from '../../src/cli/games.ts';
import { jsonFrom } from '../../src/cli/testing/fivefold.ts';
import { button, dialog, downloadBy, expect, test } from './fixtures.ts';
import { openWithSave, SMALL, stagingOf, ticksPass } from './real-time.ts';

const UPRIGHT = { viewport: { width: 360, height: 640 } };

export const REAL_TIME_IDS = GAME_IDS.filter((id) => id !== 'crawler');

/** Describes some tests once for each game. Those of all but `sampled` are left to the full run. */
export function inEach(
  ids: readonly string[],
  sampled: string | undefined,
  describe: (game: string) => void,
) {
  for (const game of ids) {
    test.describe(game, { tag: game === sampled ? [] : '@full' }, () => {
      test.use(game === 'stillshot' ? UPRIGHT : SMALL);
      describe(game);
    });
  }
}

export async function drawn(page: Page) {
  await expect(page.locator('canvas[data-screen]')).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

/** Opens the stored run, which is then paused. */
export async function reopen(page: Page, game: string) {
  await page.goto(`./#/${game}/play`);
  await expect(dialog(page, 'Paused')).toBeVisible();
  await drawn(page);
}

/** Replaces all data with a run that has just begun, and opens that. */
export async function openEarlyRun(page: Page, game: string) {
  await openWithSave(game, page, (await stagingOf(game, 'early')).save);
  await reopen(page, game);
}

/** From the pause menu, and back to it. */
export async function playBriefly(page: Page) {
  await button(page, 'Resume').click();
  for (const key of ['KeyD', 'KeyA']) {
    await page.keyboard.down(key);
    await ticksPass(page, 12);
    await page.keyboard.up(key);
  }
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toBeVisible();
}

/** From the pause menu or the end screen: how far the run has come, once Node has verified its replay. */
export async function verified(page: Page): Promise<{ ticks: number; hash: string }> {
  const [{ ok, ticks, hash }] = jsonFrom('verify', (await downloadBy(page, 'Save replay')).path);
  expect(ok).toBe(true);
  return { ticks, hash };
}

/** Starts a run by its link, as someone with no saves would, and pauses it. */
export async function startByLink(page: Page, game: string) {
  await page.goto(`#/${game}?seed=linked`);
  await drawn(page);
  // A choice ignores its first moment, though never the key that pauses.
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toBeVisible();
}
