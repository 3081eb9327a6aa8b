import { fingers, gamepad } from './support/devices.ts';
import { button, choice, dialog, expect, test } from './support/fixtures.ts';
import { playing, SIDEWAYS_PHONE, SMALL, ticksPass } from './support/real-time.ts';
import { savedReplay, stage } from './support/xenocore.ts';

const EVERY_ACTION = new Set(['throw', 'spin', 'dash', 'spell']);

function runsLeftAndThrowsUp({ move, aim, down }) {
  return move.x < -0.5 && aim.y < -10 * Math.abs(aim.x) && down.includes('throw');
}

test.describe('with a pad', () => {
  test.use(SMALL);

  test('it starts a run, moves and aims at once, and uses every action', async ({ page }) => {
    const pad = await gamepad(page);
    await page.goto('#/xenocore');
    await expect(button(page, 'Start')).toBeFocused();
    await pad.press('a');
    await playing(page);
    await expect(page.getByRole('list', { name: 'Actions' })).toContainText('RT');
    await pad.lean(-1, 0, 0, -1);
    await pad.press('rt', 'rb', 'lt', 'lb');
    await ticksPass(page);
    await pad.lean(0, 0, 0, 0);
    await pad.press('start');

    const { intents, actions } = await savedReplay(page);
    expect(intents.some(runsLeftAndThrowsUp)).toBe(true);
    expect(actions).toEqual(EVERY_ACTION);
  });

  test('it buys from the trader, and leaves @full', async ({ page }) => {
    const pad = await gamepad(page);
    await stage(page, 'shop');
    await pad.press('a');
    const shop = await choice(page, 'The trader');
    await pad.press('right', 'a');
    await expect(shop.locator('.ware').nth(1)).toContainText('Sold');
    // Across to the card, to the top of its text, and out to the corner.
    await pad.press('right', 'right', 'up', 'up');
    await expect(button(page, 'Leave')).toBeFocused();
    await pad.press('a');
    await expect(shop).toBeHidden();
  });
});

test.describe('on a phone', () => {
  test.use(SIDEWAYS_PHONE);

  test('two thumbs move and throw, a third finger presses buttons, and turning upright pauses', async ({
    page,
  }) => {
    const { land, slide, lift } = await fingers(page);
    await page.goto('#/xenocore');
    await button(page, 'Start').tap();
    await playing(page);
    await land(1, 150, 250);
    await slide(1, 90, 250);
    await land(2, 430, 250);
    await slide(2, 430, 190);
    await ticksPass(page);
    for (const name of ['Spin', 'Dash', 'Spell, locked']) {
      const { x, y, width, height } = await button(page, name).boundingBox();
      await land(3, x + width / 2, y + height / 2);
      await lift(3, x + width / 2, y + height / 2);
    }
    await ticksPass(page);
    await lift(1, 90, 250);
    await lift(2, 430, 190);
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);

    await page.setViewportSize({ width: 360, height: 640 });
    await expect(dialog(page, 'Turn your phone')).toBeVisible();
    await page.setViewportSize(SMALL.viewport);
    const { intents, actions } = await savedReplay(page);
    expect(intents.some(runsLeftAndThrowsUp)).toBe(true);
    expect(actions).toEqual(EVERY_ACTION);
  });

  test('a tap shows a ware without buying it, and Buy buys it @full', async ({ page }) => {
    await stage(page, 'shop');
    await button(page, 'Resume').tap();
    const health = (await choice(page, 'The trader')).locator('.ware').last();
    await health.tap();
    await health.tap();
    await expect(health).not.toContainText('Sold');
    await button(page, /^Buy for/).tap();
    await expect(health).toContainText('Sold');
    await button(page, 'Leave').tap();
    await expect(dialog(page, 'The trader')).toBeHidden();
  });
});
