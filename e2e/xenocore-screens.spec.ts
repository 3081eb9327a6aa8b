import { button, choice, expect, test } from './support/fixtures.ts';
import { playing, SMALL, ticksPass } from './support/real-time.ts';
import { expectUsable, panelsOver, weighScripts } from './support/screens.ts';
import { stage } from './support/xenocore.ts';

/** The part of the 1280 by 720 view in which doors stand. */
const DOORWAYS = { left: 345, right: 935, top: 0, bottom: 130 };

async function checkMenus(page) {
  await expectUsable(page, 'menu');
  for (const name of ['Hardships', 'Guide', 'Records']) {
    await expectUsable(page, name, name);
    await button(page, 'Close').click();
  }
  await expectUsable(page, 'codex', 'Codex');
  await expectUsable(page, 'story', 'Story');
  await button(page, 'Close').click();
}

async function checkMoment(page, moment, title) {
  await stage(page, moment);
  await button(page, 'Resume').click();
  await playing(page);
  await choice(page, title);
  await expectUsable(page, moment);
}

for (const [width, height, tag = []] of [
  [640, 360],
  [844, 390, '@full'],
  [1280, 720, '@full'],
  [2560, 1440, '@full'],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test('the cards, the HUD and the pause menu fit and pass axe', { tag }, async ({ page }) => {
      test.slow();
      await checkMoment(page, 'cards', 'Choose an upgrade');
      await page.locator('.card-face').first().click();
      await expectUsable(page, 'play');
      expect(await panelsOver(page, DOORWAYS)).toEqual([]);
      await expectUsable(page, 'pause', 'Pause');
    });

    test('the menus and the shop fit and pass axe', { tag: '@full' }, async ({ page }) => {
      test.slow();
      await page.goto('#/xenocore');
      await expect(button(page, 'Start')).toBeVisible();
      await checkMenus(page);
      await checkMoment(page, 'shop', 'The trader');
    });

    test('the end screen fits and passes axe', { tag: '@full' }, async ({ page }) => {
      test.slow();
      await checkMoment(page, 'death', 'You died');
    });
  });
}

test('the menus fit an upright phone @full', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await stage(page, 'cards');
  await checkMenus(page);
});

test.describe('with WebGL and sound', () => {
  test.use({ ...SMALL, webgl: true, lively: true });

  test('a run needs under 450 kB of gzipped script, with the shelf', async ({ page }) => {
    const total = weighScripts(page);
    await page.goto('#/xenocore?seed=weight');
    await playing(page);
    await page.keyboard.press('KeyJ');
    await ticksPass(page);
    expect(await total('With Xenocore')).toBeLessThan(450_000);
  });
});
