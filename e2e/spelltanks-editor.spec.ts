import type { Page } from '@playwright/test';
import { fingers, gamepad } from './support/devices.ts';
import { button, dialog, expect, test } from './support/fixtures.ts';
import { playing, SIDEWAYS_PHONE, SMALL, stageIn } from './support/real-time.ts';
import { expectUsable } from './support/screens.ts';
import {
  dragWithFinger,
  dragWithMouse,
  editor,
  expectRangeGun,
  expectRow,
  guns,
  jointBefore,
  middleOf,
  openEditorWith,
  openRangeWith,
  place,
  spare,
} from './support/spelltanks-editor.ts';

const WILD = 'rocket fan home on-expiry spark ring on-hit blood-price explode seeker on-bounce';
const TOO_DEAR =
  'black-hole black-hole black-hole black-hole cannonball cannonball amplify patience patience';
const NEEDS_PROJECTILE = 'The first place always holds a projectile';

function figure(page: Page, label: string) {
  return page.locator('.gun-figure', { has: page.getByText(label, { exact: true }) });
}

async function expectFigures(page: Page, gun: string) {
  const found = (await guns()).figuresOnRange(gun);
  const shown = (value: number) => `${Math.round(value * (value < 100 ? 10 : 1)) / (value < 100 ? 10 : 1)}`;
  const seconds = found.secondsToExplosion;
  const expected = {
    'Mana / shot': `${found.cost}`,
    Damage: `${shown(found.damage / found.projectiles)} × ${found.projectiles}`,
    'Shots / s': shown(found.shotsPerSecond),
    'Damage / s': shown(found.damagePerSecond),
    'On target': shown(found.damagePerSecondToMark),
    Explodes: seconds === undefined ? 'Never' : seconds === 0 ? 'At once' : `${shown(seconds)} s`,
    ...(found.healthPerSecond > 0 && { 'Health / s': `−${shown(found.healthPerSecond)}` }),
  };
  await expect(page.locator('.gun-figures')).toHaveAttribute('aria-busy', 'false', { timeout: 90_000 });
  await expect(page.locator('.gun-figure dt')).toHaveText(Object.keys(expected));
  await expect(page.locator('.figure-value')).toHaveText(Object.values(expected));
}

test.describe('with a mouse', () => {
  test.use(SMALL);

  test('parts are dragged in, along and out, and the figures are those of the rules', async ({ page }) => {
    await openEditorWith(page, 'bolt home');
    await dragWithMouse(page, spare(page, 'Fan'), await middleOf(place(page, 2)), async () => {
      await expect(page.locator('.editor-lifted')).toBeVisible();
      await expect(page.locator('[data-mark=onto]')).toHaveAttribute('data-place', '2');
    });
    await expectRow(page, 'Bolt Homing Fan');
    await expectFigures(page, 'bolt home fan');
    await expect(figure(page, 'Mana / shot')).toContainText(/up .*\(\d+ \+ \d+\) × [\d.]+ = [\d.]+/);

    await dragWithMouse(page, place(page, 2), await jointBefore(page, 1));
    await expectRow(page, 'Bolt Fan Homing');
    await dragWithMouse(page, place(page, 1), await middleOf(place(page, 0)));
    await expect(editor(page).getByRole('status')).toContainText(NEEDS_PROJECTILE);
    await dragWithMouse(page, place(page, 1), await middleOf(page.locator('.stock')));
    await expectRow(page, 'Bolt _ Homing');
    await button(page, 'Undo').click();
    await button(page, 'Done').click();
    await expectRangeGun(page, 'Bolt, Fan, Homing');
  });

  test('a gun dearer than the bar is warned of, and explodes in the preview', { tag: '@full' }, async ({
    page,
  }) => {
    await openEditorWith(page, TOO_DEAR);
    await expect(page.getByRole('alert')).toContainText(
      'fires only from a full bar, and explodes every time',
    );
    await expect(page.locator('.preview [data-stage=stalled]')).toBeAttached({ timeout: 60_000 });
    await expectFigures(page, TOO_DEAR);
    await button(page, 'Clear').click();
    await expectRow(page, 'Black Hole');
    await expect(page.getByRole('alert')).toBeHidden();
  });

  test("a wild gun's figures are those of the rules", { tag: '@full' }, async ({ page }) => {
    await openEditorWith(page, WILD);
    await expectFigures(page, WILD);
  });

  test('the range is played, pauses, and hands out guns', { tag: '@full' }, async ({ page }) => {
    await openRangeWith(page, 'bolt');
    await expect(page.getByText('Aim at a dummy')).toBeVisible();
    await page.mouse.move(272, 186);
    await page.mouse.down();
    await expect(page.locator('.range-meter-best')).not.toHaveText('Best 0');
    await page.mouse.up();
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await expect(dialog(page, 'Paused')).toBeVisible();
    await button(page, 'Examples').click();
    await button(page, /^Double Helix/).click();
    await expect(page.locator('.range-gun .gun-strip')).toHaveAttribute('aria-label', /^Gun: Serpent, /);
    await button(page, 'Random gun').click();
    await expect(page.locator('.range-meter-best')).toHaveText('Best 0');
    expect(await page.locator('.range-gun .part-tile').count()).toBeGreaterThan(3);
    await button(page, 'Leave').click();
    await expect(button(page, 'Firing range')).toBeVisible();
  });
});

test.describe('on the least phone', () => {
  test.use(SIDEWAYS_PHONE);

  test('a finger drags and taps, and a gun too dear is warned of', async ({ page }) => {
    const touches = await fingers(page);
    await openEditorWith(page, 'bolt');
    await dragWithFinger(page, touches, await middleOf(spare(page, 'Spark')), await middleOf(place(page, 1)));
    await expectRow(page, 'Bolt Spark');
    await spare(page, 'Seeker').tap();
    await place(page, 3).tap();
    await expectRow(page, 'Bolt Spark _ Seeker');
    await place(page, 1).tap();
    await button(page, 'Remove').tap();
    await expectRow(page, 'Bolt _ _ Seeker');

    await page.goto((await guns()).linkTo(TOO_DEAR));
    await expect(editor(page)).toBeHidden();
    await button(page, 'Edit').tap();
    await button(page, 'Only Trigger').tap();
    await expect(page.getByRole('alert')).toContainText('explodes every time');
    await expectUsable(page, 'the editor');
  });

  test('a sideways swipe scrolls the stock, and two taps add a part', { tag: '@full' }, async ({ page }) => {
    const touches = await fingers(page);
    await openEditorWith(page, 'bolt fan');
    await spare(page, 'Spark').tap();
    await spare(page, 'Spark').tap();
    await expectRow(page, 'Bolt Fan Spark');
    await dragWithFinger(
      page,
      touches,
      await middleOf(place(page, 1)),
      await middleOf(page.locator('.stock')),
    );
    await expectRow(page, 'Bolt _ Spark');
    const from = await middleOf(spare(page, 'Lance'));
    await dragWithFinger(page, touches, from, { x: 5, y: from.y });
    await expect
      .poll(() => page.locator('.stock-list').evaluate((list) => list.scrollLeft))
      .toBeGreaterThan(40);
    await expectRow(page, 'Bolt _ Spark');
  });
});

test.describe('with no pointer', () => {
  test.use(SMALL);

  test('keys or a pad alone edit the gun', async ({ page }) => {
    const pad = await gamepad(page);
    const keys = async (...names: string[]) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await openRangeWith(page, 'bolt fan');
    await keys('KeyQ');
    await expect(spare(page, 'Bolt')).toBeFocused();
    await keys('ArrowDown', 'Enter');
    await expect(place(page, 2)).toBeFocused();
    await keys('ArrowRight', 'Enter', 'KeyX');
    await expectRow(page, 'Bolt Fan Spark Spark');
    await keys('KeyZ');
    await expectRow(page, 'Bolt Fan _ Spark');
    await keys('KeyQ');
    await expectRangeGun(page, 'Bolt, Fan, Spark');

    await pad.press('y', 'down', 'down', 'a', 'left', 'lt');
    await expectRow(page, 'Bolt Seeker Fan Spark');
    await pad.press('a', 'right', 'a');
    await expectRow(page, 'Bolt Fan Seeker Spark');
    await pad.press('lt', 'left', 'left', 'lt');
    await expect(editor(page).getByRole('status')).toContainText(NEEDS_PROJECTILE);
    await pad.press('y');
    await expectRangeGun(page, 'Bolt, Fan, Spark');
    await pad.press('start');
    await expect(dialog(page, 'Paused')).toBeVisible();
  });

  test('the focus stops at each end of the gun, and leaves it downwards @full', async ({ page }) => {
    await openEditorWith(page, 'bolt fan');
    const last = page.locator('.rack-slot').last();
    await last.press('ArrowRight');
    await expect(last).toBeFocused();
    await place(page, 0).press('ArrowLeft');
    await expect(place(page, 0)).toBeFocused();
    await last.press('ArrowDown');
    await expect(button(page, 'Done')).toBeFocused();
  });
});

test.describe('links', () => {
  test.use(SMALL);

  test('a link opens its gun, even with no clipboard; a bad one says so and changes nothing', async ({
    page,
  }) => {
    const { linkTo, linkNaming } = await guns();
    const gun = 'serpent mirror _ on-hit spark';
    await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await openRangeWith(page, gun);
    await expect(page).toHaveURL(/#\/spelltanks$/);
    await button(page, 'Copy link').click();
    const field = page.getByRole('textbox', { name: 'Address' });
    await expect(field).toBeFocused();
    const selected = await field.evaluate((text) => text.value.slice(text.selectionStart, text.selectionEnd));
    expect(selected).toBe(new URL(linkTo(gun), page.url()).href);
    await button(page, 'OK').click();

    const faults = [
      [linkTo('bolt fan').replace('fan', 'far'), 'is damaged'],
      [linkNaming('other:bomb'), 'names "other:bomb"'],
    ];
    for (const [link, fault] of faults) {
      await page.goto(link);
      await expect(dialog(page, 'This gun cannot be opened')).toContainText(fault);
      await button(page, 'OK').click();
    }
    await button(page, 'Leave').click();
    await button(page, 'Firing range').click();
    await expectRangeGun(page, 'Serpent, Mirror, Trigger: Hit, Spark');
  });

  test('a copied link opens the same gun, and leaves a run as it was', { tag: '@full' }, async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await stageIn('spelltanks', page, 'cleared');
    await button(page, 'Resume').click();
    await playing(page);
    await page.keyboard.press('KeyQ');
    const spares = await page.locator('.spare').count();
    const removed = (await place(page, 1).getAttribute('aria-label')).match(/: ([^.]*)/)[1];
    const before = await spare(page, removed).getAttribute('aria-label');
    await place(page, 1).click({ button: 'right' });
    await expect(spare(page, removed)).not.toHaveAttribute('aria-label', before);
    const labels = () =>
      page.locator('.rack-slot').evaluateAll((slots) => slots.map((slot) => slot.ariaLabel));
    const built = await labels();
    await button(page, 'Copy link').click();
    await expect(page.getByText('Copied.')).toBeVisible();

    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await button(page, 'Edit').click();
    expect(await labels()).toEqual(built);
    await button(page, 'Clear').click();
    await page.goto('about:blank');
    await page.goto('#/spelltanks?gun=1.bo');
    await expect(dialog(page, 'This gun cannot be opened')).toContainText('is damaged');
    await button(page, 'OK').click();
    await button(page, 'Resume').click();
    await playing(page);
    await page.keyboard.press('KeyQ');
    await expect(page.locator('.spare')).toHaveCount(spares);
    expect(await labels()).toEqual(built);
    await page.keyboard.press('KeyQ');
    await expect(editor(page)).toBeHidden();
  });
});

for (const [width, height] of [
  [640, 360],
  [844, 390],
  [390, 844],
  [1280, 720],
  [2560, 1440],
]) {
  test.describe(`at ${width}×${height}`, { tag: '@full' }, () => {
    test.use({ viewport: { width, height } });

    test('the range, its dialogs and the editor fit and are accessible', async ({ page }) => {
      await openRangeWith(page, WILD);
      if (width > height) await expectUsable(page, 'the range');
      await page.keyboard.press('Escape');
      await expectUsable(page, 'the pause menu');
      await button(page, 'Examples').click();
      await expectUsable(page, 'the examples');
      await button(page, 'Close').click();
      await page.keyboard.press('KeyQ');
      await place(page, 1).click();
      await expectUsable(page, 'the editor');
      await button(page, 'Copy link').click();
      await expectUsable(page, 'the link');
    });
  });
}
