import { fingers, gamepad, nextFrames } from './support/devices.ts';
import { button, choice, dialog, expect, test } from './support/fixtures.ts';
import { point, savedReplay, skipDialogue } from './support/getwithit.ts';
import { playing, SIDEWAYS_PHONE, SMALL, ticksPass } from './support/real-time.ts';

const FULL_REACH = expect.closeTo(2.3, 1);

test.describe('with a pad', () => {
  test.use(SMALL);

  test('the left stick moves and jumps, and the right is the hammer, which keeps its pose', async ({
    page,
  }) => {
    const pad = await gamepad(page);
    await page.goto('#/getwithit?seed=pad');
    await choice(page, 'Dialogue');
    await pad.press('start');
    await expect(dialog(page, 'Paused')).toBeVisible();
    await pad.press('a');
    await choice(page, 'Dialogue');
    while (await dialog(page, 'Dialogue').isVisible()) await pad.press('a');

    await pad.lean(0.7, -0.7, 0, -1);
    await ticksPass(page, 10);
    await pad.lean(0, 0, 0, -1);
    await ticksPass(page, 40);
    await pad.lean(0, 0, 0, 1);
    await ticksPass(page, 20);
    await pad.lean(0, 0, 0, 0);
    await ticksPass(page, 10);
    await pad.press('start');
    const { events, intents } = await savedReplay(page);
    expect(events.filter((type) => type === 'jumped' || type === 'launched').slice(0, 2)).toEqual([
      'jumped',
      'launched',
    ]);
    expect(intents.some(({ move }) => move > 0.9)).toBe(true);
    expect(intents.at(-1)).toEqual({ move: 0, jump: false, aim: { x: 0, y: FULL_REACH } });
  });
});

test.describe('on a phone', () => {
  test.use(SIDEWAYS_PHONE);

  test('two thumbs run, jump and vault at once', async ({ page }) => {
    await page.goto('#/getwithit?seed=touch');
    await choice(page, 'Dialogue');
    while (await dialog(page, 'Dialogue').isVisible()) await page.touchscreen.tap(320, 120);
    await playing(page);
    const { land, slide, lift } = await fingers(page);
    await land(1, 120, 220);
    await land(2, 500, 200);
    await slide(1, 160, 180);
    await slide(2, 500, 148);
    await ticksPass(page, 10);
    await lift(1, 160, 180);
    await ticksPass(page, 40);
    for (const y of [200, 260]) await slide(2, 500, y);
    await ticksPass(page, 20);
    await lift(2, 500, 260);
    await ticksPass(page, 10);
    await button(page, 'Pause').tap();
    const { events, intents } = await savedReplay(page);
    expect(events).toEqual(expect.arrayContaining(['jumped', 'launched']));
    expect(intents.at(-1)).toEqual({ move: 0, jump: false, aim: { x: 0, y: FULL_REACH } });
  });
});

test.describe('with a mouse', () => {
  test.use(SMALL);

  test('the hammer follows it beyond the view, stays when it has left, and comes in while its button is held @full', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1000, height: 360 });
    await page.goto('#/getwithit?seed=mouse');
    await skipDialogue(page);
    await point(page, 14, -3);
    await ticksPass(page, 45);
    await page.mouse.down();
    await ticksPass(page, 10);
    await page.mouse.up();
    await page.mouse.move(1200, 100);
    await ticksPass(page, 20);
    await page.keyboard.press('Escape');
    const { intents, knight, hammer } = await savedReplay(page);
    expect(intents.some(({ aim }) => Math.hypot(aim.x, aim.y) < 0.41 && aim.x > 0.3)).toBe(true);
    expect(hammer.x - knight.x).toBeGreaterThan(2.1);
  });

  test('it can be locked, and losing the lock pauses @full', async ({ page }) => {
    await page.goto('#/getwithit');
    await button(page, 'Skip the opening').click();
    await button(page, 'More').click();
    await page.getByRole('switch', { name: /Lock the mouse/ }).click();
    await button(page, 'Close').click();
    await button(page, 'Play').click();
    await skipDialogue(page);
    await page.waitForFunction(() => document.pointerLockElement !== null);
    await ticksPass(page, 45);
    await page.evaluate(() =>
      dispatchEvent(new MouseEvent('mousemove', { movementX: -5000, movementY: -2000 })),
    );
    await ticksPass(page, 30);
    await page.evaluate(() => document.exitPointerLock());
    await nextFrames(page);
    const { knight, hammer } = await savedReplay(page);
    expect(hammer.x - knight.x).toBeLessThan(-1.9);
  });
});
