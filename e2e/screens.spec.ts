import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { jsonFrom } from '../src/cli/testing/fivefold.ts';
import { expectHeroAt, openFromShelf, openGround, openSeed, settled } from './support/crawler.ts';
import { button, dialog, downloadBy, expect, test } from './support/fixtures.ts';

const TOUCH_TARGET_PX = 44;

/** Shows each screen in turn, and calls `check` with its name. */
async function tour(page, check) {
  const visit = async (name, ...presses) => {
    for (const press of presses) await button(page, press).click();
    await page.waitForFunction(() =>
      document.getAnimations().every((animation) => animation.effect.getTiming().iterations === Infinity),
    );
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
  await tour(page, async (name) => {
    // The site has no frames, so axe need not open a second page each time to gather their results.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await axe.options({ preload: false, resultTypes: ['violations'] }).analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.map(
        ({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`,
      ),
      name,
    ).toEqual([]);
  });
});

for (const [width, height, tag = []] of [
  [360, 640],
  [844, 390],
  [2560, 1440, '@full'],
]) {
  test(`at ${width}×${height} every control is on screen, uncovered and big enough to touch`, {
    tag,
  }, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await tour(page, async (name) => {
      const misfits = await page.evaluate((least) => {
        const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
        // The shelf's other cards fan out past the screen's edges.
        const controls = top.querySelectorAll('button:not([aria-current=false]), input:not([hidden])');
        return [...controls].flatMap((control) => {
          if (top !== document) control.scrollIntoView({ block: 'nearest' });
          const box = control.getBoundingClientRect();
          // Also false for a control that is off the screen.
          const isUncovered = (y) => control.contains(document.elementFromPoint(box.x + box.width / 2, y));
          const reachable = isUncovered(box.top + 2) && isUncovered(box.bottom - 2);
          const fits =
            reachable && box.left >= 0 && box.right <= innerWidth && Math.min(box.width, box.height) >= least;
          return fits ? [] : `${control.ariaLabel ?? control.textContent} ${box.width}×${box.height}`;
        });
      }, TOUCH_TARGET_PX);
      expect(misfits, name).toEqual([]);
    });
  });
}

test.describe('with WebGL', () => {
  test.use({ webgl: true });

  test('the shelf needs under 150 kB of gzipped script, and the crawler under 350 kB in all', async ({
    page,
  }) => {
    const sizes = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) sizes.push(response.body().then((body) => gzipSync(body).length));
    });
    const total = async (label) => {
      await page.waitForLoadState('networkidle');
      const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
      console.log(`${label}: ${Math.round(bytes / 1000)} kB of gzipped script`);
      return bytes;
    };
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
