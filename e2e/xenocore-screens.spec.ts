import { button, choice, expect, test } from './support/fixtures.ts';
import {
  animationsEnded,
  expectAccessible,
  expectControlsToFit,
  expectLegible,
  weighScripts,
} from './support/screens.ts';
import { playing, SMALL, stage, ticksPass } from './support/xenocore.ts';

/** The part of the 1280 by 720 view in which doors stand. */
const DOORWAYS = { left: 345, right: 935, bottom: 130 };

async function check(page, name, ...presses) {
  for (const press of presses) await button(page, press).click();
  await animationsEnded(page);
  await expectControlsToFit(page, name);
  await expectLegible(page, name);
  await expectAccessible(page, name);
}

async function checkMenus(page) {
  await check(page, 'menu');
  for (const name of ['Hardships', 'Guide', 'Records']) {
    await check(page, name, name);
    await button(page, 'Close').click();
  }
  await check(page, 'codex', 'Codex');
  await check(page, 'story', 'Story');
  await button(page, 'Close').click();
}

async function checkMoment(page, moment, title) {
  await stage(page, moment);
  await button(page, 'Resume').click();
  await playing(page);
  await choice(page, title);
  await check(page, moment);
}

function panelsOverDoors(page) {
  return page.evaluate(({ left, right, bottom }) => {
    const view = document.querySelector('.play-surface').getBoundingClientRect();
    const scale = view.width / 1280;
    const covers = (box) =>
      box.right > view.x + left * scale &&
      box.left < view.x + right * scale &&
      box.top < view.y + bottom * scale;
    const panels = [...document.querySelectorAll('.hud > :not(.banner-place, .hero-peril)')];
    return panels.filter((panel) => covers(panel.getBoundingClientRect())).map(({ className }) => className);
  }, DOORWAYS);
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
      await check(page, 'play');
      expect(await panelsOverDoors(page)).toEqual([]);
      await check(page, 'pause', 'Pause');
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
