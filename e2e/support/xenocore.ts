import type { Page } from '@playwright/test';
import { ACTIONS } from '../../src/games/xenocore/rules/pad.ts';
import { expect } from './fixtures.ts';
import { savedReplayOf, stageIn, ticksPass } from './real-time.ts';

export const stage = (page: Page, moment: string) => stageIn('xenocore', page, moment);
export const savedReplay = (page: Page) => savedReplayOf('xenocore', ACTIONS, page);

/** Holds each set of keys in turn, round and round, until something is seen. */
export async function wanderUntil(page: Page, legs: [keys: string[], ticks: number][], goal) {
  for (let leg = 0; !(await goal.isVisible()); leg++) {
    await expect(page.getByRole('dialog', { name: 'You died' })).toBeHidden({ timeout: 1 });
    const [keys, ticks] = legs[leg % legs.length];
    for (const key of keys) await page.keyboard.down(key);
    await ticksPass(page, ticks);
    for (const key of keys) await page.keyboard.up(key);
  }
}
