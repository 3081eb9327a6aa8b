// Retakes the pictures in docs/images. `npm run screenshots` runs it.

import { pathToFileURL } from 'node:url';
import { GAME_IDS } from '../src/cli/games.ts';
import { fivefold } from '../src/cli/testing/fivefold.ts';
import { reopen } from './support/any-game.ts';
import { display } from './support/display.ts';
import { button, expect, test } from './support/fixtures.ts';
import { openWithSave, stagingOf } from './support/real-time.ts';

/** Enough for blows to land and sparks to fly, and too few for an idle hero to come to harm. */
const FRAMES = 20;
const UNTAUGHT = '.lesson-prompt, .message-card { visibility: hidden }';

test.use({ lively: true, bypassCSP: true });

function save(page, name: string) {
  return page.screenshot({ path: `docs/images/${name}.jpg`, quality: 85, style: UNTAUGHT });
}

async function showPlay(page, game: string) {
  const screen = await display(page);
  await openWithSave(game, page, (await stagingOf(game, 'showpiece')).save);
  await reopen(page, game);
  // Pictures that were not needed for the first frame are painted while the page is idle.
  await page.waitForTimeout(3000);
  await screen.hold();
  await button(page, 'Resume').click();
  await screen.show(FRAMES, 1000 / 60);
  await page.waitForTimeout(500);
}

for (const game of GAME_IDS) {
  test(game, async ({ page }) => {
    await showPlay(page, game);
    await save(page, game);
  });
}

test('a balance report', async ({ page }) => {
  const report = test.info().outputPath('report.html');
  const { status } = fivefold(
    'simulate',
    'crawler',
    '--pack',
    'examples/packs/crawler.json',
    '--report',
    report,
  );
  expect(status).toBe(0);
  await page.setViewportSize({ width: 1000, height: 1100 });
  await page.goto(pathToFileURL(report).href);
  await save(page, 'report');
});
