import { gamepad } from './support/devices.ts';
import { button, choice, dialog, expect, PHONE, test } from './support/fixtures.ts';
import { animationsEnded, expectAccessible, expectLegible, expectUsable } from './support/screens.ts';
import {
  coins,
  expectOn,
  openAsVeteran,
  panel,
  RUN,
  TABS,
  tab,
  thumb,
  VETERAN,
} from './support/stillshot-menu.ts';

const FULL = { tag: '@full' };
const { width } = PHONE.viewport;

async function centreOf(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the pages follow a drag, and turn past half a width or on a flick', async ({ page }) => {
    await page.goto('#/stillshot');
    await expectOn(page, 'Play');
    const { drag, flick } = await thumb(page);
    const { y } = await centreOf(button(page, 'Play'));
    const onPlayButton = { x: 280, y };

    const short = width / 2 - 10;
    const letGo = await drag(onPlayButton, -short);
    await expect.poll(async () => (await panel(page, 'Play').boundingBox()).x).toBe(-short);
    await letGo();
    await expectOn(page, 'Play');

    await (await drag(onPlayButton, -(width / 2 + 10)))();
    await expectOn(page, 'Challenges');
    await flick({ x: 100, y: 400 }, 70);
    await expectOn(page, 'Play');
  });

  test(
    'the item grid scrolls down, and turns the page sideways, without opening an item',
    FULL,
    async ({ page }) => {
      await openAsVeteran(page);
      await button(page, 'Later').tap();
      await tab(page, 'Inventory').tap();
      await expectOn(page, 'Inventory');
      const { drag } = await thumb(page);
      const item = panel(page, 'Inventory').locator('[data-scrolls] button').nth(9);
      const before = await centreOf(item);

      await (await drag(before, -20, -60))();
      await expect.poll(async () => (await centreOf(item)).y).toBeLessThan(before.y);
      await expectOn(page, 'Inventory');

      const letGo = await drag({ ...before, x: 40 }, 300);
      await expect.poll(async () => (await panel(page, 'Inventory').boundingBox()).x).toBeGreaterThan(0);
      expect((await panel(page, 'Inventory').boundingBox()).x).toBeLessThan(150);
      await letGo();
      await expectOn(page, 'Inventory');

      await (await drag(before, -250))();
      await expectOn(page, 'Heroes');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    },
  );

  test('Later keeps the run, and Abandon asks and then banks it once', FULL, async ({ page }) => {
    await openAsVeteran(page);
    await expect(dialog(page, 'Unfinished run')).toContainText(`Frost CryptStage ${RUN.room} of 30`);
    await button(page, 'Later').tap();
    await expect(page.getByText('Gear changes apply from the next run.')).toBeVisible();
    await button(page, 'Abandon').tap();
    await button(page, 'Cancel').tap();
    await expect(coins(page)).toHaveText(`${VETERAN.coins}`);

    await page.reload();
    await button(page, 'Abandon').tap();
    await expect(dialog(page, 'Abandon run?')).toContainText(
      `kept: ${RUN.money} coins and ${RUN.items} items`,
    );
    await button(page, 'Abandon').tap();
    await expect(dialog(page, 'Loot kept').getByRole('listitem')).toHaveCount(RUN.items);
    await button(page, 'Done').tap();
    await expect(coins(page)).toHaveText(`${VETERAN.coins + RUN.money}`);

    await page.reload();
    await expect(button(page, 'Play')).toBeVisible();
    await expect(coins(page)).toHaveText(`${VETERAN.coins + RUN.money}`);
    await tab(page, 'Records').tap();
    await expect(panel(page, 'Records')).toContainText(`Runs${VETERAN.runs + 1}`);
  });

  test('Resume goes back into the run', FULL, async ({ page }) => {
    await openAsVeteran(page);
    await button(page, 'Resume').tap();
    await expect(page).toHaveURL(/stillshot\/play$/);
  });

  test('characters unlock by level, and each class keeps its own coins', FULL, async ({ page }) => {
    await openAsVeteran(page);
    await button(page, 'Later').tap();
    await tab(page, 'Heroes').tap();
    await button(page, /^Sable/).tap();
    await button(page, 'Choose Sable').tap();
    await expect(page.getByText('Sable unlocks at Archer level 7')).toBeVisible();
    await button(page, /^Fletch/).tap();
    await button(page, 'Choose Fletch').tap();
    await button(page, 'Classes').tap();
    await button(page, 'Switch to Mage').tap();
    await expect(coins(page)).toHaveText('0');

    await page.reload();
    await button(page, 'Later').tap();
    await button(page, 'Mage level 1').tap();
    await button(page, 'Switch to Archer').tap();
    await button(page, 'Close').tap();
    await expect(coins(page)).toHaveText(`${VETERAN.coins}`);
    await tab(page, 'Heroes').tap();
    await expect(button(page, /^Fletch.*chosen$/)).toBeVisible();
  });
});

test('a mouse drags the pages from a button without pressing it', FULL, async ({ page }) => {
  await page.goto('#/stillshot');
  await expectOn(page, 'Play');
  const { x, y } = await centreOf(button(page, 'Play'));
  for (const [dx, endsOn] of [
    [-20, 'Play'],
    [-660, 'Challenges'],
  ] as const) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + dx, y, { steps: 4 });
    await page.waitForTimeout(350);
    await page.mouse.up();
    await expectOn(page, endsOn);
  }
});

test('keys and a pad turn the pages, and the focus goes with them', FULL, async ({ page }) => {
  const pad = await gamepad(page);
  await page.goto('#/stillshot');
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('KeyQ');
  await expectOn(page, 'Heroes');
  await page.keyboard.press('ArrowRight');
  await expect(button(page, /^Fletch/)).toBeFocused();
  await pad.press('rb', 'rb', 'rb', 'rb');
  await expectOn(page, 'Records');
  await pad.press('a');
  await expect(dialog(page, 'Album')).toBeVisible();
  await pad.press('b', 'b');
  await expectOn(page, 'Play');
  await pad.press('a');
  await expect(page).toHaveURL(/stillshot\/play$/);
});

test('the arrows reach the end of a long page, and then the tabs', FULL, async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#/stillshot');
  await button(page, 'Play').press('KeyE');
  await expectOn(page, 'Challenges');
  const focusedTab = page.locator('[role=tab]:focus');
  for (let presses = 0; presses < 30 && (await focusedTab.count()) === 0; presses++)
    await page.keyboard.press('ArrowDown');
  await expect(focusedTab).toBeVisible();
  await expect(panel(page, 'Challenges').getByRole('button').last()).toBeInViewport({ ratio: 1 });
});

test('a locked chapter says why, and cannot be started', FULL, async ({ page }) => {
  await page.goto('#/stillshot');
  await button(page, 'Next chapter').click();
  await button(page, 'Locked').click();
  await expect(page.getByText('Beat Greenwood to open Frost Crypt.')).toBeVisible();
  await expect(page).toHaveURL(/stillshot$/);
});

test(
  "only a day's first attempt is the daily run, and a restart goes back to the chapters",
  FULL,
  async ({ page }) => {
    await page.clock.setFixedTime(new Date('2027-03-01T23:30:00Z'));
    await page.goto('#/stillshot');
    await tab(page, 'Challenges, daily run not played').click();
    await panel(page, 'Challenges').getByRole('button').first().click();
    await expect(page).toHaveURL(/stillshot\/play$/);
    await expect(page.locator('canvas').first()).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(dialog(page, 'Paused')).toContainText('2027-03-01Daily');
    await button(page, 'Restart').click();
    await button(page, 'Start new run').click();
    await expect(dialog(page, 'Paused')).toBeHidden();
    await page.keyboard.press('Escape');
    await expect(await choice(page, 'Paused')).toContainText('Greenwood');

    await page.goto('#/stillshot');
    await button(page, 'Later').click();
    await expect(tab(page, 'Challenges')).toHaveAccessibleName('Challenges');
    await tab(page, 'Challenges').click();
    await expect(page.getByText('Today: room 0, score 0')).toBeVisible();
  },
);

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 720 },
]) {
  test(`every screen is usable at ${viewport.width}×${viewport.height}`, FULL, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openAsVeteran(page);
    await expectUsable(page, 'the resume prompt');
    await expectUsable(page, 'the question', 'Abandon');
    await expectUsable(page, 'the loot', 'Abandon');
    await button(page, 'Done').click();
    for (const name of TABS) {
      await tab(page, name).click();
      await animationsEnded(page);
      await expectLegible(page, name);
      await expectAccessible(page, name);
      for (const control of await panel(page, name).getByRole('button').all()) {
        const box = await control.boundingBox();
        expect(Math.min(box.width, box.height), name).toBeGreaterThanOrEqual(44);
      }
    }
    await expectUsable(page, 'the abilities', /^Abilities/);
    await expectUsable(page, 'the enemies', 'Enemies');
    await expectUsable(page, 'the classes', 'Close', /^Archer level/);
    await button(page, 'Close').click();
    await tab(page, 'Play').click();
    await expectUsable(page, 'the guide', 'How to play');
    await expectUsable(page, 'the seed', 'Close', 'Play a seed');
  });
}
