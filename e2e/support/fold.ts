import type { Page } from '@playwright/test';
import { ACTIONS } from '../../src/games/xenocore/rules/pad.ts';
import { drawn } from './any-game.ts';
import { expect } from './fixtures.ts';
import { savedReplayOf, stageIn } from './real-time.ts';

export const stage = (page: Page, moment: string) => stageIn('fold', page, moment);
export const savedReplay = (page: Page) => savedReplayOf('fold', ACTIONS, page);

/** Waits for a scene to be shown, and for the curtain to have opened on it. */
export async function arriveIn(page: Page, scene: 'board' | 'portal') {
  await expect(page.locator(scene === 'board' ? 'main.crawler' : '.fold-hud')).toBeVisible();
  await drawn(page);
  await expect(page.locator('.fold-curtain')).toHaveCount(0);
}
