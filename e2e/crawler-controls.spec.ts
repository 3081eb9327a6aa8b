import { jsonFrom } from '../src/cli/testing/fivefold.ts';
import {
  chooseCrawler,
  expectHeroAt,
  message,
  openGround,
  openSeed,
  readScreen,
  seedWhere,
  settled,
  tile,
} from './support/crawler.ts';
import { finger, gamepad } from './support/devices.ts';
import { button, choice, dialog, downloadBy, expect, openSettings, PHONE, test } from './support/fixtures.ts';
import { expectUsable } from './support/screens.ts';

test('a newcomer is playing in two presses, and is told how to move until they have', async ({ page }) => {
  await page.goto('');
  await expect(await chooseCrawler(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(message(page)).toContainText('Take a step');

  await page.goto(`#/crawler?seed=${openGround()}`);
  await button(page, 'Start new run').click();
  await settled(page);
  await page.keyboard.press('KeyD');
  await expect(message(page)).toContainText('Get a weapon first');
  await page.reload();
  await expect(message(page)).toContainText('Get a weapon first');
});

test('quick presses are all played, a held key is one move, and Ctrl is left to the browser', async ({
  page,
}) => {
  await openSeed(page, openGround());
  for (const key of ['KeyD', 'KeyD', 'KeyD', 'KeyA', 'KeyA']) await page.keyboard.press(key);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('KeyA');
  await page.keyboard.up('KeyA');
  await page.keyboard.press('Control+ArrowRight');
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('KeyS');
  await page.keyboard.up('KeyS');
  await expectHeroAt(page, 'A2');

  await page.keyboard.press('Escape');
  const { path } = await downloadBy(page, 'Save replay');
  expect(jsonFrom('verify', path)).toMatchObject([{ ok: true, ticks: 7 }]);
});

test('the mouse walks, flags and inspects', async ({ page }) => {
  await openSeed(
    page,
    seedWhere((at) => !at(1, 0) && !at(2, 0) && !at(3, 0) && !at(0, 2) && at(3, 3) === 'enemy'),
  );
  await tile(page, 'D1').click();
  await expectHeroAt(page, 'D1');
  await tile(page, 'A3').click({ button: 'right' });
  await expect(tile(page, 'A3')).toHaveAccessibleName(/flagged/);
  await tile(page, 'D4').hover();
  await expect(message(page)).toContainText('Attacking bare-handed costs');
});

test('the board can be read and played from its grid, and each turn is spoken', async ({ page }) => {
  await openSeed(page, openGround());
  await expect(page.getByRole('log')).toContainText(/Room 1\. Health 20 of 20\..*Door at /);
  await page.keyboard.press('KeyQ');
  await expect(tile(page, 'A1')).toBeFocused();
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(tile(page, 'C1')).toBeFocused();
  await expectHeroAt(page, 'A1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('At C1.');
  await expect(tile(page, 'B1')).toHaveAccessibleName('B1: Empty, 0 mines beside');
});

test('a full bag is offered a swap, which survives a reload @full', async ({ page }) => {
  const isItem = ({ kind }) => ['weapon', 'potion', 'fireball', 'pouch'].includes(kind);
  let items = [];
  await openSeed(
    page,
    seedWhere((_, cells) => {
      items = cells.filter(isItem).map(({ x, y }) => `${'ABCDEF'[x]}${y + 1}`);
      return items.length === 4 && cells.length === 6;
    }),
  );
  for (const name of items) {
    await tile(page, name).click();
    await expectHeroAt(page, name);
  }
  await page.reload();
  await button(page, 'Resume').click();
  await settled(page);
  const { bag } = await readScreen(page);

  await page.keyboard.press('KeyE');
  const swap = await choice(page, 'Swap');
  await expectUsable(page, 'a swap');
  await swap.getByRole('button').first().click();
  await expect(tile(page, items[3])).toHaveAccessibleName(new RegExp(bag[0].replace('Slot 1: ', '')));
  await page.keyboard.press('KeyX');
  await page.keyboard.press('Digit2');
  await expect(button(page, /^Slot 2/)).toHaveAccessibleName(bag[0].replace('Slot 1', 'Slot 2'));
});

test('a rebound key moves, the old one does not, and the binding is kept @full', async ({ page }) => {
  await openSeed(page, openGround());
  await page.keyboard.press('Escape');
  await openSettings(page, 'Controls');
  await button(page, 'Move right, control 2: D').click();
  await expect(dialog(page, 'Move right')).toBeVisible();
  await page.keyboard.press('KeyL');
  await expect(button(page, 'Move right, control 2: L')).toBeVisible();

  await page.reload();
  await button(page, 'Resume').click();
  await settled(page);
  for (const key of ['KeyD', 'KeyL', 'KeyS']) await page.keyboard.press(key);
  await expectHeroAt(page, 'B2');
});

test('damage resistance lowers the cost shown, and labels the run and its replay @full', async ({ page }) => {
  await openSeed(
    page,
    seedWhere((_, cells) =>
      cells.some(({ x, y, kind, value }) => x === 1 && y === 0 && kind === 'enemy' && value === 4),
    ),
  );
  await page.keyboard.press('Escape');
  await openSettings(page, 'Assists');
  await page.getByRole('slider', { name: 'Damage resistance' }).fill('50');
  for (const _ of ['settings', 'pause']) await page.keyboard.press('Escape');
  await expect(tile(page, 'B1')).toHaveAccessibleName(/costs 2 health/);
  await page.keyboard.press('KeyD');
  await expect(page.getByText('18 / 20')).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toContainText('Assisted');
  const { path } = await downloadBy(page, 'Save replay');
  expect(jsonFrom('verify', path)).toMatchObject([{ ok: true, assisted: true }]);
});

test('a pad alone steers the menus and the hero, and unplugging it pauses', async ({ page }) => {
  const pad = await gamepad(page);
  await openSeed(page, openGround());
  await pad.press('right', 'start');
  await expect(button(page, 'Resume')).toBeFocused();
  await pad.press('right', 'right', 'a');
  await expect(dialog(page, 'Settings')).toBeVisible();
  await pad.press('down', 'down', 'left');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('60');
  // The games' tabs take two rows, and the devices' one.
  await pad.press('up', 'up', 'right', 'a', 'down', 'down', 'down', 'down', 'a');
  await expect(dialog(page, 'Move up')).toBeVisible();
  await pad.press('y', 'b', 'b', 'down', 'down', 'y');
  await expectHeroAt(page, 'B2');

  await pad.unplug();
  await expect(dialog(page, 'Paused')).toBeVisible();
});

test.describe('with WebGL', () => {
  test.use({ webgl: true });

  test('losing focus pauses, after which play goes on', async ({ page }) => {
    await openSeed(page, openGround());
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await button(page, 'Resume').click();
    await page.keyboard.press('KeyD');
    await expectHeroAt(page, 'B1');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap walks, a hold flags without walking, and a swipe steps without scrolling', async ({ page }) => {
    await openSeed(page, openGround());
    await expect(message(page)).toContainText('Swipe');
    const { hold, swipe } = await finger(page);
    await hold(tile(page, 'A4'));
    await expect(tile(page, 'A4')).toHaveAccessibleName(/flagged/);
    await expectHeroAt(page, 'A1');
    await tile(page, 'D1').tap();
    await expectHeroAt(page, 'D1');
    for (const way of ['left', 'left', 'down']) await swipe(way);
    await expectHeroAt(page, 'B2');
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
    await button(page, 'Pause').tap();
    await expect(dialog(page, 'Paused')).toBeVisible();
  });
});
