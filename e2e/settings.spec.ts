import { settled } from './support/crawler.ts';
import { gamepad } from './support/devices.ts';
import { button, dialog, expect, openSettings, test } from './support/fixtures.ts';
import { expectUsable } from './support/screens.ts';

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
