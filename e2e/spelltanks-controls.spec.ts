import { fingers, gamepad } from './support/devices.ts';
import { button, choice, dialog, expect, test } from './support/fixtures.ts';
import { playing, SIDEWAYS_PHONE, SMALL, ticksPass } from './support/real-time.ts';
import {
  edgeUntil,
  gunButton,
  NORTHWARD_SEED,
  resumeAt,
  roomsSeen,
  savedReplay,
} from './support/spelltanks.ts';
import { editor, place } from './support/spelltanks-editor.ts';

function drivesUpAndFiresLeft({ move, aim, down }) {
  return move.y < -0.5 && aim.x < -10 * Math.abs(aim.y) && down.includes('fire');
}

async function expectWholeTour(page) {
  const { intents, commands } = await savedReplay(page);
  expect(intents.some(drivesUpAndFiresLeft)).toBe(true);
  expect(commands.map(({ type }) => type)).toEqual(['take', 'build']);
}

test.describe('with a pad', () => {
  test.use(SMALL);

  test('it takes the gift, fits it, drives and fires at once, and reads the map @full', async ({ page }) => {
    const pad = await gamepad(page);
    await page.goto(`#/spelltanks?seed=${NORTHWARD_SEED}`);
    await playing(page);
    const prompt = page.locator('.fixture-prompt');
    await edgeUntil(
      page,
      () => pad.lean(0, -0.6),
      () => pad.lean(0, 0),
      prompt,
    );
    await expect(prompt.locator('kbd')).toHaveText('A');
    await pad.press('a');
    await choice(page, 'Choose a spell');
    await pad.press('right', 'a');
    await expect(gunButton(page)).toContainText('1 new');
    await pad.press('y', 'lt', 'y');
    await expect(editor(page)).toBeHidden();

    await pad.lean(0, -1, -1, 0);
    await pad.press('rt');
    await expect(roomsSeen(page, 2)).toBeAttached();
    await pad.lean(0, 0, 0, 0);
    await pad.press('x', 'down', 'a');
    await expect(button(page, 'Entrance, visited')).toBeFocused();
    await expect(page.getByText('No travel until this fight is over.')).toBeVisible();
    await pad.press('x', 'start');
    await expectWholeTour(page);
  });

  test('it travels by the map, and reaches the bestiary and the gun’s link @full', async ({ page }) => {
    const pad = await gamepad(page);
    await resumeAt(page, 'cleared');
    await pad.press('x', 'up', 'a', 'x');
    await expect(button(page, 'Fight, you are here')).toBeFocused();
    await pad.press('up', 'up', 'up');
    await expect(button(page, 'Bestiary')).toBeFocused();
    await pad.press('a', 'down');
    await expect(page.locator('.specimen[aria-current=true]')).toBeFocused();
    await pad.press('b', 'b', 'start', 'up', 'right');
    await expect(button(page, "Copy the gun's link")).toBeFocused();
  });
});

test.describe('on a phone', () => {
  test.use(SIDEWAYS_PHONE);

  test('thumbs take the gift, fit it, drive and fire at once, and turning upright pauses @full', async ({
    page,
  }) => {
    const { land, slide, lift } = await fingers(page);
    await page.goto('#/spelltanks');
    await page.getByRole('textbox', { name: 'Seed' }).fill(NORTHWARD_SEED);
    await button(page, 'Play').tap();
    await playing(page);
    const prompt = button(page, /^Take the gift/);
    await land(1, 150, 250);
    await edgeUntil(
      page,
      () => slide(1, 150, 215),
      () => slide(1, 150, 250),
      prompt,
    );
    await lift(1, 150, 250);
    await prompt.tap();
    await (await choice(page, 'Choose a spell')).locator('.card-face').first().tap();
    await gunButton(page).tap();
    await page.locator('.spare').tap();
    await place(page, 1).tap();
    await button(page, 'Done').tap();

    await land(1, 150, 250);
    await slide(1, 150, 190);
    await land(2, 480, 250);
    await slide(2, 420, 250);
    await expect(roomsSeen(page, 2)).toBeAttached();
    await ticksPass(page);
    await lift(1, 150, 190);
    await lift(2, 420, 250);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);

    await page.setViewportSize({ width: 360, height: 640 });
    await expect(dialog(page, 'Turn your phone')).toBeVisible();
    await page.setViewportSize(SMALL.viewport);
    await expectWholeTour(page);
  });

  test('a tap on the map only shows a room, and Travel goes there @full', async ({ page }) => {
    await resumeAt(page, 'cleared');
    await button(page, 'Map').tap();
    await button(page, 'Entrance, visited').tap();
    await expect(button(page, 'Lair, you are here')).toBeVisible();
    await button(page, 'Travel here').tap();
    await button(page, 'Map').tap();
    await expect(button(page, 'Entrance, you are here')).toBeVisible();
  });
});
