import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { jsonFrom } from '../../src/cli/testing/fivefold.ts';
import { intentOf } from '../../src/games/getwithit/rules/pad.ts';
import { button, choice, downloadBy, expect } from './fixtures.ts';
import { playing, stageIn, stagingOf } from './real-time.ts';

export const stage = (page: Page, moment: string) => stageIn('getwithit', page, moment);

/** Puts the mouse this many metres from where the camera keeps the knight. */
export async function point(page: Page, x: number, y: number, steps = 1) {
  const view = await page.locator('.play-surface').boundingBox();
  const metre = view.width / 20;
  await page.mouse.move(view.x + view.width / 2 + x * metre, view.y + view.height * 0.57 + y * metre, {
    steps,
  });
}

export async function skipDialogue(page: Page) {
  await choice(page, 'Dialogue');
  await button(page, 'Skip').click();
  await playing(page);
}

/** The run so far: verified by the command, and then played in Node for where the knight went. */
export async function savedReplay(page: Page) {
  const { path, bytes } = await downloadBy(page, 'Save replay');
  const [verdict] = jsonFrom('verify', path);
  expect(verdict).toMatchObject({ ok: true, game: 'getwithit' });
  const replay = JSON.parse(gunzipSync(bytes).toString()).data;
  const { inputs } = replay.tape;
  return {
    ...(await stagingOf('getwithit')).watch(replay),
    hash: verdict.hash,
    intents: inputs.filter(Array.isArray).map(([, ...pad]) => intentOf(pad)),
    commands: inputs.filter((input) => !Array.isArray(input)).map(({ type }) => type),
  };
}
