import { jsonFrom } from '../src/cli/testing/fivefold.ts';
import { botRun, byKeys, openSeed, play, readScreen, reloadAndResume, settled } from './support/crawler.ts';
import { finger } from './support/devices.ts';
import { button, choice, dialog, downloadBy, expect, FULL_RUN, PHONE, test } from './support/fixtures.ts';

const FEWEST_ROOMS = FULL_RUN ? 4 : 3;

/** Plays a bot's moves through the screen. The same moves must give the bot's own final hash. */
async function playToTheEnd(page, press) {
  const run = botRun('novice', ({ outcome, depth }) => outcome === 'lost' && depth >= FEWEST_ROOMS);
  const half = Math.floor(run.commands.length / 2);
  await openSeed(page, ` ${run.seed.toUpperCase()} `);
  await play(page, run.commands.slice(0, half), press);

  const before = await readScreen(page);
  expect(before.tiles[0]).not.toMatch(/You/);
  await reloadAndResume(page);
  expect(await readScreen(page)).toEqual(before);

  const warnings = await play(page, run.commands.slice(half), press);
  expect(warnings, 'the fatal move asked for a second press').toBeGreaterThan(0);
  const end = await choice(page, 'You died');
  await expect(end).toContainText(`Score${run.score}`);
  await expect(end).toContainText(`Room${run.depth}`);
  await expect(end).toContainText('New high score!');

  const { path } = await downloadBy(page, 'Save replay');
  expect(jsonFrom('verify', path)).toMatchObject([
    { ok: true, game: 'crawler', ticks: run.ticks, hash: run.hash },
  ]);
  return run;
}

test('keys play several rooms, through a reload, to a death and a replay that verifies', async ({ page }) => {
  const run = await playToTheEnd(page, byKeys(page));

  await page.reload();
  await choice(page, 'You died');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Room 1' })).toBeVisible();
  await expect(dialog(page, 'You died')).toBeHidden();

  await settled(page);
  await page.goto('#/crawler');
  await button(page, 'Scores').click();
  await expect(page.getByRole('row'), 'banked once, whatever the reloads').toHaveCount(2);
  await page.goto('#/');
  await expect(page.getByText(`Best ${run.score} · Room ${run.depth}`)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, webgl: true });

  test('swipes play several rooms, through a reload, to a death and a replay that verifies @full', async ({
    page,
  }) => {
    const { swipe } = await finger(page);
    await playToTheEnd(page, (command) => {
      if (command.type === 'move') return swipe(command.direction);
      return button(page, command.type === 'buy' ? 'Buy' : new RegExp(`^Slot ${command.slot + 1}`)).tap();
    });
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
  });
});
