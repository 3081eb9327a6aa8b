import { button, choice, dialog, expect, test } from './support/fixtures.ts';
import { skipDialogue, stage } from './support/getwithit.ts';
import { openWithSave, playing, SMALL, stagingOf } from './support/real-time.ts';
import { expectUsable, weighScripts } from './support/screens.ts';

const SIZES = [
  { width: 640, height: 360, tag: '' },
  { width: 844, height: 390, tag: ' @full' },
  { width: 1280, height: 720, tag: ' @full' },
  { width: 2560, height: 1440, tag: ' @full' },
];

for (const { width, height, tag } of SIZES) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test(`the last dialogue leads to the ending, and each screen on the way fits and passes axe${tag}`, async ({
      page,
    }) => {
      await stage(page, 'lady');
      await button(page, 'Resume').click();
      await expect(await choice(page, 'Dialogue')).toBeVisible();
      await expectUsable(page, 'dialogue');
      await skipDialogue(page);
      await expect(dialog(page, 'Dialogue')).toContainText('stairs');
      await expectUsable(page, 'the ending');
      await page.keyboard.press('KeyP');
      await expect(button(page, 'Skip the ending')).toBeVisible();
      await page.reload();
      await expect(dialog(page, 'Dialogue')).toContainText('stairs');
      await button(page, 'Skip').click();
      await choice(page, 'You got with it!');
      await expectUsable(page, 'the end screen');
    });

    test('the menus, play, a death and a finished level fit and pass axe @full', async ({ page }) => {
      await page.goto('#/getwithit');
      await expect(button(page, 'Begin')).toBeVisible();
      await expectUsable(page, 'the opening');
      await expectUsable(page, 'the title', 'Skip the opening');
      await expectUsable(page, 'the levels', 'Levels');
      for (const name of ['More', 'Guide', 'Records']) await expectUsable(page, name, 'Close', name);
      await stage(page, 'checkpoint');
      await button(page, 'Resume').click();
      await playing(page);
      await expectUsable(page, 'play');
      await expectUsable(page, 'the pause menu', 'Pause');
      await stage(page, 'death');
      await button(page, 'Resume').click();
      await choice(page, 'You died');
      await expectUsable(page, 'a death');
      await stage(page, 'door');
      await button(page, 'Resume').click();
      await skipDialogue(page);
      await choice(page, 'The Gatehouse: done!');
      await expectUsable(page, 'a finished level');
    });
  });
}

test('each level is drawn with only the props that it has decoded @full', async ({ page }) => {
  const { LEVELS, runAt, saveOf } = await stagingOf('getwithit');
  for (const level of LEVELS) {
    await openWithSave('getwithit', page, await saveOf(runAt(level, level.checkpoints.at(-1))));
    await button(page, 'Resume').click();
    await playing(page);
    await expect(page.locator('canvas[data-screen]')).toBeVisible();
    await page.screenshot({ path: test.info().outputPath(`${level.scenery}.png`) });
  }
});

test.describe('with WebGL and sound', () => {
  test.use({ ...SMALL, webgl: true, lively: true });

  test('a run needs under 1,300 kB of gzipped script, with the shelf and the physics engine', async ({
    page,
  }) => {
    const weigh = weighScripts(page);
    await page.goto('#/getwithit?seed=weight');
    await skipDialogue(page);
    expect(await weigh('With GetWithIt!')).toBeLessThan(1_300_000);
  });
});
