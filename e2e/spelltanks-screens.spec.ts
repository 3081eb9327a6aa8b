import { button, choice, expect, test } from './support/fixtures.ts';
import { playing, SMALL, ticksPass } from './support/real-time.ts';
import { expectUsable, panelsOver, weighScripts } from './support/screens.ts';
import { resumeAt } from './support/spelltanks.ts';

/** In the 1280 by 720 view. */
const NORTH_DOOR = { left: 588, right: 692, top: 0, bottom: 84 };
const SOUTH_DOOR = { ...NORTH_DOOR, top: 660, bottom: 720 };

async function expectHudUsable(page, name) {
  await expectUsable(page, name);
  for (const door of [NORTH_DOOR, SOUTH_DOOR]) expect(await panelsOver(page, door), name).toEqual([]);
}

async function expectMenusUsable(page) {
  await page.goto('#/spelltanks');
  await expect(button(page, 'Play')).toBeVisible();
  await expectUsable(page, 'menu');
  await expectUsable(page, 'guide', 'Guide');
  await expectUsable(page, 'records', 'Close', 'Records');
  await expectUsable(page, 'tanks', 'Close', 'Bestiary');
  await expectUsable(page, 'parts', 'Who drops what');
}

for (const [width, height, hasTouch] of [
  [640, 360, false],
  [844, 390, true],
  [1280, 720, false],
  [2560, 1440, false],
]) {
  test.describe(`at ${width}×${height}`, { tag: '@full' }, () => {
    test.use({ viewport: { width, height }, hasTouch, isMobile: hasTouch });
    test.slow();

    test('the menus fit and pass axe', ({ page }) => expectMenusUsable(page));

    test('the HUD leaves the doors clear, and it, the map and the pause menu fit and pass axe', async ({
      page,
    }) => {
      await resumeAt(page, 'circle');
      await expectUsable(page, 'prompt');
      await resumeAt(page, 'cleared');
      if (hasTouch) await page.touchscreen.tap(width / 4, height / 2);
      await expectHudUsable(page, 'play');
      await expectUsable(page, 'map', 'Map');
      await expectUsable(page, 'bestiary', 'Bestiary');
      await expectUsable(page, 'pause', 'Close', 'Close', 'Pause');
    });

    test('the forge, the ending and the end screen fit and pass axe', async ({ page }) => {
      for (const [moment, title] of [
        ['forge', 'Choose a part'],
        ['victory', 'The fires go out'],
        ['death', 'Wrecked'],
      ]) {
        await resumeAt(page, moment);
        await choice(page, title);
        await expectUsable(page, moment);
      }
    });
  });
}

test('the menus fit an upright phone @full', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await expectMenusUsable(page);
});

test.describe('with WebGL and sound', () => {
  test.use({ ...SMALL, webgl: true, lively: true });

  test('a run needs under 450 kB of gzipped script, with the shelf', async ({ page }) => {
    const total = weighScripts(page);
    await page.goto('#/spelltanks?seed=weight');
    await playing(page);
    await page.keyboard.press('Space');
    await ticksPass(page);
    expect(await total('With Spelltanks')).toBeLessThan(450_000);
  });
});
