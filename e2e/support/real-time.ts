// What the tests of every real-time game share.

import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { runnerImport } from 'vite';
import { jsonFrom } from '../../src/cli/testing/fivefold.ts';
import { intentOf } from '../../src/engine/arena/pad.ts';
import { nextFrames } from './devices.ts';
import { button, downloadBy, expect, openSettings } from './fixtures.ts';

/** Small, because with no GPU a frame costs by its pixels. */
export const SMALL = { viewport: { width: 640, height: 360 } };
export const SIDEWAYS_PHONE = { ...SMALL, hasTouch: true, isMobile: true };

/** Makes every frame seem as long as the game allows, so that a fight takes few of them. Call it before the page loads. */
export function hurry(page: Page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request((nowMs) => callback(nowMs * 6));
  });
}

export async function playing(page: Page) {
  await expect(page.locator('main[aria-busy=false]')).toBeVisible({ timeout: 60_000 });
  await nextFrames(page);
}

export async function resistDamage(page: Page) {
  await openSettings(page, 'Assists');
  await page.getByRole('slider', { name: 'Damage resistance' }).fill('75');
  await button(page, 'Close').click();
}

const stagings = new Map<string, Promise<{ module }>>();

/** The module `<name>-staging.ts`. It can import nothing once it has loaded, so it is told its game beforehand. */
export async function stagingOf(game: string, name = game) {
  const file = fileURLToPath(new URL(`${name}-staging.ts`, import.meta.url));
  const define = { 'process.env.STAGED_GAME': JSON.stringify(game) };
  const key = `${name} ${game}`;
  if (!stagings.has(key)) stagings.set(key, runnerImport(file, { define }));
  return (await stagings.get(key)).module;
}

/** Imports the text of an export, and leaves the game's menu open. */
export async function openWithSave(game: string, page: Page, save: string) {
  const buffer = Buffer.from(save);
  await page.goto('#/');
  await openSettings(page, 'Data');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'staged.ffsave', mimeType: 'text/plain', buffer });
  await Promise.all([page.waitForEvent('load'), button(page, /^Replace/).click()]);
  await page.goto(`#/${game}`);
}

/** With a save of one of the moments in the game's staging. */
export async function stageIn(game: string, page: Page, moment: string) {
  await openWithSave(game, page, await (await stagingOf(game)).stagedSave(moment));
  await expect(button(page, 'Resume')).toBeVisible();
}

/** From the pause menu: the run so far, as Node verifies it, and what its pads asked for. `actions` are in the order of their bits. */
export async function savedReplayOf(game: string, actions: readonly string[], page: Page) {
  const { path, bytes } = await downloadBy(page, 'Save replay');
  const [verdict] = jsonFrom('verify', path);
  expect(verdict).toMatchObject({ ok: true, game });
  const { inputs } = JSON.parse(gunzipSync(bytes).toString()).data.tape;
  const intents = inputs.filter(Array.isArray).map(([, ...pad]) => {
    const { move, aim, buttons } = intentOf(pad);
    return { move, aim, down: actions.filter((_, bit) => buttons & (1 << bit)) };
  });
  return {
    ticks: verdict.ticks,
    hash: verdict.hash,
    intents,
    commands: inputs.filter((input) => !Array.isArray(input)),
    actions: new Set(intents.flatMap(({ down }) => down)),
  };
}

/** Lets at least this many ticks pass, however fast or slow the frames are. */
export function ticksPass(page: Page, ticks = 6) {
  return page.evaluate(
    async (wantedMs) => {
      const frame = () => new Promise(requestAnimationFrame);
      for (let passedMs = 0, lastMs = await frame(); passedMs < wantedMs; ) {
        const nowMs = await frame();
        passedMs += Math.min(100, nowMs - lastMs);
        lastMs = nowMs;
      }
      // The extra is for the most that hit-stop can take.
    },
    ticks * 20 + 120,
  );
}
