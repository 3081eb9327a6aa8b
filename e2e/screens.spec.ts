import { jsonFrom } from '../src/cli/testing/fivefold.ts';
import { expectHeroAt, openFromShelf, openGround, openSeed, settled } from './support/crawler.ts';
import { button, dialog, downloadBy, expect, test } from './support/fixtures.ts';
import { animationsEnded, expectAccessible, expectControlsToFit, weighScripts } from './support/screens.ts';

/** Shows each screen in turn, and calls `check` with its name. */
async function tour(page, check) {
  const visit = async (name, ...presses) => {
    for (const press of presses) await button(page, press).click();
    await animationsEnded(page);
    await check(name);
  };
  await page.goto('');
  await expect(button(page, 'Credits')).toBeVisible();
  await visit('shelf');
  await visit('credits', 'Credits');
  await visit('settings', 'Close', 'Settings');
  for (const tab of ['Assists', 'Controls', 'Data']) await visit(tab, tab);
  await button(page, 'Close').click();
  await openFromShelf(page);
  await visit('rules', 'Rules');
  await visit('custom run', 'Close', 'Custom run');
  await visit('menu', 'Close');
  await button(page, 'Play').click();
  await settled(page);
  await visit('play');
  await visit('pause', 'Pause');
}

test('axe finds nothing serious on any screen', async ({ page }) => {
  await tour(page, (name) => expectAccessible(page, name));
});

for (const [width, height, tag = []] of [
  [360, 640],
  [844, 390, '@full'],
  [2560, 1440, '@full'],
]) {
  test(`at ${width}×${height} every control is on screen, uncovered and big enough to touch`, {
    tag,
  }, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await tour(page, (name) => expectControlsToFit(page, name));
  });
}

test.describe('with WebGL and sound', () => {
  test.use({ webgl: true, lively: true });

  test('the shelf needs under 150 kB of gzipped script, and the crawler under 350 kB in all', async ({
    page,
  }) => {
    const total = weighScripts(page);
    await page.goto('');
    await expect(button(page, 'Credits')).toBeVisible();
    expect(await total('The shelf')).toBeLessThan(150_000);

    await openSeed(page, openGround());
    await page.keyboard.press('KeyD');
    await expectHeroAt(page, 'B1');
    expect(await total('With the crawler')).toBeLessThan(350_000);
  });
});

test('an unexpected error shows a message, and offers the replay', async ({ page }) => {
  await openSeed(page, openGround());
  await page.keyboard.press('KeyD');
  await expectHeroAt(page, 'B1');
  await page.evaluate(() =>
    dispatchEvent(new ErrorEvent('error', { error: new Error('a spanner in the works') })),
  );
  await expect(dialog(page, 'Something went wrong')).toContainText('a spanner in the works');
  const { path } = await downloadBy(page, 'Save replay');
  expect(jsonFrom('verify', path)).toMatchObject([{ ok: true, ticks: 1 }]);

  await button(page, 'Reload').click();
  await button(page, 'Resume').click();
  await expectHeroAt(page, 'B1');
});
