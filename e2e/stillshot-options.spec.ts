import { gamepad } from './support/devices.ts';
import { button, choice, dialog, expect, openSettings, PHONE, test } from './support/fixtures.ts';
import { playing } from './support/real-time.ts';
import { playMoment } from './support/stillshot.ts';
import { expectOn } from './support/stillshot-menu.ts';

test.use({ viewport: PHONE.viewport });

test('an offer ignores a key held into it, and Escape and Start pause over it @full', async ({ page }) => {
  const pad = await gamepad(page);
  await playMoment(page, 'angel');
  await page.keyboard.down('Space');
  await page.keyboard.down('KeyW');
  const offer = await choice(page, 'The angel offers');
  // This is a repeat, as the key is still down.
  await page.keyboard.down('Space');
  for (const key of ['KeyW', 'Space']) await page.keyboard.up(key);
  for (const pause of [() => page.keyboard.press('Escape'), () => pad.press('start')]) {
    await expect(offer).toBeVisible();
    await pause();
    await expect(dialog(page, 'Paused')).toBeVisible();
    await pause();
  }
  await expect(offer).toBeVisible();
});

test('rebound keys turn the pages and move, and the lesson names them @full', async ({ page }) => {
  await page.goto('#/stillshot');
  await openSettings(page, 'Controls');
  for (const [action, old, key] of [
    ['Move up', 'W', 'I'],
    ['Menu: page right', 'E', 'L'],
  ]) {
    await button(page, `${action}, control 1: ${old}`).click();
    await choice(page, action);
    await page.keyboard.press(`Key${key}`);
  }
  await button(page, 'Close').click();
  for (const key of ['KeyE', 'KeyL']) await page.keyboard.press(key);
  await expectOn(page, 'Challenges');
  await page.keyboard.press('KeyQ');
  await button(page, 'Play').click();
  await playing(page);
  await expect(page.locator('.lesson-prompt kbd')).toHaveText(['I', 'A', 'S', 'D']);
  await page.keyboard.down('KeyI');
  await expect(page.getByText('Stage 1 / 20')).toBeVisible({ timeout: 60_000 });
});
