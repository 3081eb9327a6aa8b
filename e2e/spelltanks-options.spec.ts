import { gamepad } from './support/devices.ts';
import { button, choice, dialog, expect, openSettings, test } from './support/fixtures.ts';
import { playing, SMALL, ticksPass } from './support/real-time.ts';
import { driveUntil, gunButton, lesson, NORTHWARD_SEED, resumeAt } from './support/spelltanks.ts';
import { editor } from './support/spelltanks-editor.ts';

test.use(SMALL);

test('Escape and Start pause from the editor, the map and an offer @full', async ({ page }) => {
  const pad = await gamepad(page);
  const paused = dialog(page, 'Paused');
  await resumeAt(page, 'forge');
  const offer = await choice(page, 'Choose a part');
  await pad.press('start');
  await expect(paused).toBeVisible();
  await pad.press('start');
  await choice(page, 'Choose a part');
  await offer.locator('.card-face').first().click();

  for (const [key, screen] of [
    ['KeyQ', editor(page)],
    ['KeyM', dialog(page, 'Frozen Archive')],
  ] as const) {
    for (const pause of [() => page.keyboard.press('Escape'), () => pad.press('start')]) {
      await page.keyboard.press(key);
      await expect(screen).toBeVisible();
      await pause();
      await expect(paused).toBeVisible();
      await expect(screen).toBeHidden();
      await pause();
      await expect(paused).toBeHidden();
    }
  }
});

test('rebound controls are the ones that work, and that the prompts name @full', async ({ page }) => {
  await page.goto('#/spelltanks');
  await openSettings(page, 'Controls');
  for (const [action, old, key] of [
    ['Move up', 'W', 'I'],
    ['Use', 'E', 'U'],
    ['Edit the gun', 'Q', 'G'],
  ]) {
    await button(page, `${action}, control 1: ${old}`).click();
    await choice(page, action);
    await page.keyboard.press(`Key${key}`);
  }
  await button(page, 'Close').click();
  await page.goto(`#/spelltanks?seed=${NORTHWARD_SEED}`);
  await playing(page);
  await expect(lesson(page).locator('kbd')).toHaveText(['I', 'A', 'S', 'D']);
  await driveUntil(page, 'KeyI', '.fixture-prompt');
  await expect(page.locator('.fixture-prompt kbd')).toHaveText('U');
  await page.keyboard.press('KeyU');
  await (await choice(page, 'Choose a spell')).locator('.card-face').first().click();
  await expect(gunButton(page).locator('kbd')).toHaveText('G');
  await page.keyboard.press('KeyQ');
  await ticksPass(page);
  await expect(editor(page)).toBeHidden();
  await page.keyboard.press('KeyG');
  await expect(editor(page)).toBeVisible();
});

test('a seed is the same in any case, and with spaces round it @full', async ({ page }) => {
  await page.goto('#/spelltanks');
  await page.getByRole('textbox', { name: 'Seed' }).fill(`  ${NORTHWARD_SEED.toUpperCase()} `);
  await page.keyboard.press('Enter');
  await playing(page);
  await page.keyboard.press('Escape');
  await expect(page.locator('.seed')).toHaveText(NORTHWARD_SEED);
});
