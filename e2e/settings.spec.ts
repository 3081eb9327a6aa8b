import { settled } from './support/crawler.ts';
import { gamepad } from './support/devices.ts';
import { button, dialog, expect, openSettings, test } from './support/fixtures.ts';
import { savedReplay as savedClimb, skipDialogue } from './support/getwithit.ts';
import { playing, SMALL, ticksPass } from './support/real-time.ts';
import { expectUsable } from './support/screens.ts';
import { savedReplay as savedFight } from './support/xenocore.ts';

test('a pad spells a seed @full', async ({ page }) => {
  const pad = await gamepad(page);
  await page.goto('#/crawler');
  await button(page, 'Custom run').click();
  await page.getByRole('textbox').focus();
  await pad.press('a');
  await expectUsable(page, 'the letters');
  await pad.press('right', 'a', 'left', 'a', 'a');
  await button(page, 'Delete').focus();
  await pad.press('a', 'b', 'down', 'a');
  await settled(page);
  await pad.press('start');
  await expect(dialog(page, 'Paused').locator('.seed')).toHaveText('ba');
});

test('a pad backs out of binding a key, and cannot unbind its only way to choose @full', async ({ page }) => {
  const pad = await gamepad(page);
  await page.goto('');
  await openSettings(page, 'Controls');
  await button(page, 'Menus').click();
  await button(page, 'Back, control 2: none').click();
  await expect(dialog(page, 'Back')).toBeVisible();
  await pad.press('b');
  await expect(dialog(page, 'Back')).toBeHidden();

  await button(page, 'Gamepad').click();
  await button(page, 'Back, control 2: none').click();
  await expect(dialog(page, 'Back')).toBeVisible();
  await pad.press('a');
  await expect(dialog(page, 'Back')).toContainText('A is the only control for Choose');
  await pad.press('x');
  await expect(button(page, 'Back, control 2: X')).toBeVisible();
  await expect(button(page, 'Choose, control 1: A')).toBeVisible();
});

test.describe('changed in mid-run', { tag: '@full' }, () => {
  test.use(SMALL);

  /** Moves an action from Space to X and slows the game, and then presses each of these keys. */
  async function rebindAndPress(page, action: string, keys: string[]) {
    await page.keyboard.press('Escape');
    await openSettings(page, 'Assists');
    await page.getByRole('slider', { name: 'Game speed' }).fill('90');
    await button(page, 'Controls').click();
    await button(page, `${action}, control 1: Space`).click();
    await expect(dialog(page, action)).toBeVisible();
    await page.keyboard.press('KeyX');
    await expect(dialog(page, action)).toBeHidden();
    await button(page, 'Close').click();
    await button(page, 'Resume').click();
    await playing(page);
    for (const key of keys) {
      await page.keyboard.press(key);
      await ticksPass(page, 60);
    }
    await page.keyboard.press('Escape');
    await expect(dialog(page, 'Paused')).toContainText('Assisted');
    await expect(dialog(page, 'Paused')).toContainText(`${action}X`);
  }

  test('a key and an assist take effect in Xenocore', async ({ page }) => {
    await page.goto('#/xenocore?seed=rebound');
    await playing(page);
    await rebindAndPress(page, 'Dash', ['KeyX']);
    expect((await savedFight(page)).actions).toEqual(new Set(['dash']));
  });

  test('a key and an assist take effect in GetWithIt!', async ({ page }) => {
    await page.goto('#/getwithit?seed=rebound');
    await skipDialogue(page);
    await rebindAndPress(page, 'Jump', ['Space', 'KeyX']);
    const { intents } = await savedClimb(page);
    expect(intents.filter(({ jump }, at) => jump && !intents[at - 1]?.jump)).toHaveLength(1);
  });
});
