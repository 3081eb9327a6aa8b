import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { finger, gamepad, nextFrames } from './support/devices.ts';
import { button, dialog, expect, PHONE, test } from './support/fixtures.ts';
import { PLAYERS } from './support/players.ts';
import { animationsEnded, expectAccessible, expectLegible, expectUsable } from './support/screens.ts';
import {
  archerCamp,
  attachByTouch,
  customiseByTouch,
  equipByTouch,
  inventoryTab,
  mergeByTouch,
  mergeTiles,
  openInventory,
  refusal,
  richCamp,
  slot,
  spares,
  stageCamp,
  total,
  upgradeByTouch,
} from './support/stillshot-inventory.ts';

const economy = new URL('../src/games/stillshot/content/economy.json', import.meta.url);
const FIRST_UPGRADE = JSON.parse(readFileSync(economy, 'utf8')).economies[0].upgrades.first;
const COINS = 500;
const SPENT_ON_A_SPARE = 70;
const HOARD = 2000;
/** Several times what the largest screen shows, and a small part of the hoard. */
const MOST_TILES = 150;

/** A bow and a jerkin worn, two spare bows and a new, uncommon cloak. */
const SAVED_UP = archerCamp(
  [
    { type: 'bow', worn: true },
    { type: 'jerkin', worn: true },
    { type: 'bow', level: 2, spent: SPENT_ON_A_SPARE },
    { type: 'bow' },
    { type: 'cloak', rarity: 1 },
  ],
  { coins: COINS, firstNewId: 5 },
);

const figureIn = async (locator: Locator) => Number((await locator.textContent()).replace(/\D/g, ''));
const coins = (page: Page) => page.locator('.camp-coins');

/** Storage answers in order, so a read that comes back has waited for the writes before it. */
async function reload(page: Page) {
  await page.evaluate(async () => {
    const opened = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    for (const { name } of await indexedDB.databases()) {
      const database = await opened(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        await opened(database.transaction(store).objectStore(store).count());
      database.close();
    }
  });
  await page.reload();
  await inventoryTab(page).click();
}

/** After the cloak is equipped, and the bow upgraded once, merged, and given 3 points of damage and Heavy Draw. */
async function expectOutfitted(page: Page) {
  const totals = async () => [
    await total(page, 'attack').textContent(),
    await total(page, 'health').textContent(),
  ];
  await expect(page.locator('[data-total][data-way]')).toHaveCount(0);
  const before = await totals();
  await reload(page);
  await expect.poll(totals).toEqual(before);
  await expect(slot(page, 'Weapon')).toHaveAccessibleName('Weapon: Uncommon Bow, level 2');
  await expect(slot(page, 'Armour')).toHaveAccessibleName('Armour: Uncommon Cloak, level 1');
  await expect(spares(page)).toHaveCount(1);
  await expect(spares(page)).toHaveAccessibleName('Common Jerkin, level 1');
  await expect(coins(page)).toContainText(`${COINS - FIRST_UPGRADE + SPENT_ON_A_SPARE}`);
  await slot(page, 'Weapon').click();
  await expect(dialog(page, 'Bow')).toContainText('Points: Damage 3.');
  await expect(dialog(page, 'Bow')).toContainText('Attachment: Heavy Draw.');
}

test.describe('on a phone @full', () => {
  test.use(PHONE);

  test('gear is equipped, upgraded, merged, customised and fitted by touch, and kept', async ({ page }) => {
    await stageCamp(page, SAVED_UP);
    await openInventory(page);
    await expect(spares(page, 'Uncommon Cloak')).toHaveAccessibleName(/new, stronger/);
    await spares(page, 'Uncommon Cloak').tap();
    const promised = await figureIn(
      page.locator('.sheet-table div', { hasText: 'Health' }).locator('.figure-after'),
    );
    await button(page, 'Close').tap();
    await equipByTouch(page, 'Uncommon Cloak');
    await expect.poll(() => figureIn(total(page, 'health'))).toBe(promised);

    let attack = await figureIn(total(page, 'attack'));
    for (const step of [
      () => upgradeByTouch(page, 'Weapon'),
      () => mergeByTouch(page, 'Common Bow'),
      () => customiseByTouch(page, 'Weapon', 'Damage', 3),
      () => attachByTouch(page, 'Weapon', 'Heavy Draw'),
    ]) {
      await step();
      await expect(page.locator('[data-total][data-way]')).toHaveCount(0);
      await expect.poll(() => figureIn(total(page, 'attack'))).toBeGreaterThan(attack);
      attack = await figureIn(total(page, 'attack'));
    }
    await button(page, 'Sort').tap();
    await expectOutfitted(page);
    await expect(page.getByText('By level')).toBeAttached();
  });

  test('what is not allowed says why, and changes nothing', async ({ page }) => {
    const items = [
      { type: 'bow', worn: true },
      { type: 'jerkin', level: 10, worn: true },
      { type: 'bow' },
      { type: 'bow' },
    ];
    await stageCamp(page, archerCamp(items));
    await openInventory(page);
    const expectRefused = async (control: Locator, reason: string) => {
      await control.tap();
      await expect(refusal(page)).toContainText(reason);
    };
    await slot(page, 'Ring').tap();
    await expect(page.getByText('You have no ring yet.')).toBeVisible();
    await slot(page, 'Armour').tap();
    await expectRefused(button(page, /^Upgrade/), 'Common items stop at level 10.');
    await button(page, 'Close').tap();
    await spares(page).first().tap();
    await expectRefused(button(page, /^Upgrade/), `you are ${FIRST_UPGRADE} coins short`);
    await button(page, 'Lock').tap();

    await button(page, /^Customise/).tap();
    await expect(dialog(page, 'Customise')).toContainText('can spend only 8 of its 10');
    await expectRefused(button(page, 'Take a point from Damage'), 'no points to take back');
    for (const _ of [1, 2]) await button(page, 'Add a point to Damage').tap();
    await expectRefused(button(page, 'Add a point to Damage'), 'Common items hold 2 points');
    await expect(dialog(page, 'Customise').getByRole('status')).toHaveText('8 points left');
    await button(page, /^Damage/).tap();
    await button(page, 'Point 5').tap();
    await expect(dialog(page, 'Damage')).toContainText(/Merge this one up to Rare for point 5.*First Blood/);
    await button(page, 'Point 10').tap();
    await expect(dialog(page, 'Damage')).toContainText(/up to Legendary for point 10.*Cataclysm/);
    await button(page, 'Done').tap();
    await button(page, /^Attachments/).tap();
    await expectRefused(button(page, /^Prism/), 'Prism unlocks at Archer level');
    await expect(page.getByRole('button', { pressed: true, name: /^Prism/ })).toHaveCount(0);
    for (const name of ['Done', 'Done', 'Close', /^Merge, /]) await button(page, name).tap();

    await mergeTiles(page, 'Common Bow, level 1(, ready to merge)?$').tap();
    await expectRefused(mergeTiles(page, 'Common Jerkin.*blocked'), 'Only another Common Bow matches.');
    await expectRefused(mergeTiles(page, 'Common Bow.*worn.*blocked'), 'An equipped item is never used up.');
    await expectRefused(mergeTiles(page, 'Common Bow.*, locked.*blocked'), 'A locked item is never used up.');
    await expectRefused(button(page, 'Merge all'), 'Nothing can be merged yet.');
    await expect(button(page, 'Merge')).toHaveCount(0);
    await expect(mergeTiles(page)).toHaveCount(items.length);
  });

  test('Merge all asks first, and then makes what it showed', async ({ page }) => {
    await stageCamp(page, archerCamp(Array(10).fill({ type: 'cloak', spent: 10 })));
    await openInventory(page);
    for (const name of ['Merge, 3 ready', 'Merge all', 'Cancel']) await button(page, name).tap();
    await expect(mergeTiles(page)).toHaveCount(10);
    await button(page, 'Merge all').tap();
    await expect(dialog(page, 'Merge all?')).toContainText(/Merges4Items used up8Refund80 coinsRare Cloak/);
    for (const name of ['Merge them', 'Continue', 'Close']) await button(page, name).tap();
    await expect(spares(page)).toHaveText([/^Rare Cloak/, /^Common Cloak/]);
    await expect(coins(page)).toContainText('80');
  });

  test('2,000 items keep few tiles, and a finger scrolls them to the last', async ({ page }) => {
    await stageCamp(page, richCamp(HOARD));
    await openInventory(page);
    const { swipe } = await finger(page);
    // The merge screen lists the four worn items too.
    for (const count of [HOARD, HOARD + 4]) {
      const grid = page.locator('.item-grid').last();
      await animationsEnded(page);
      await swipe('up', 195, 700);
      await expect.poll(() => grid.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
      await expect(async () => {
        await grid.evaluate((box) => box.scrollTo(0, box.scrollHeight));
        await expect(grid.locator(`[aria-posinset="${count}"]`)).toBeInViewport({ ratio: 1, timeout: 2000 });
      }).toPass();
      expect(await grid.locator('.item-tile').count()).toBeLessThan(MOST_TILES);
      if (count === HOARD) await button(page, /^Merge, /).tap();
    }
  });

  test.describe('with motion', () => {
    test.use({ lively: true });

    test('an equipped item flies to its slot, and the one it replaces flies back', async ({ page }) => {
      await stageCamp(page, SAVED_UP);
      await openInventory(page);
      await animationsEnded(page);
      const places = [
        await spares(page, 'Uncommon Cloak').boundingBox(),
        await slot(page, 'Armour').boundingBox(),
      ];
      // Each flight is held as it starts, and wound to either end to be measured.
      await page.evaluate(() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...terms) {
          const animation = animate.apply(this, terms);
          if (this.matches('.item-flyer')) animation.pause();
          return animation;
        };
      });
      await equipByTouch(page, 'Uncommon Cloak');
      const endsOf = (name: string) =>
        page.locator('.item-flyer', { hasText: name }).evaluate((flyer) => {
          const [flight] = flyer.getAnimations();
          const ends = [0, flight.effect.getTiming().duration].map((ms) => {
            flight.currentTime = ms;
            return flyer.getBoundingClientRect().toJSON();
          });
          flight.finish();
          return ends;
        });
      const near = ({ x, y }) => ({ x: expect.closeTo(x, -1), y: expect.closeTo(y, -1) });
      const jerkin = await spares(page, 'Common Jerkin').boundingBox();
      expect(await endsOf('Cloak')).toMatchObject(places.map(near));
      expect(await endsOf('Jerkin')).toMatchObject([places[1], jerkin].map(near));
      await expect(page.locator('.item-flyer')).toHaveCount(0);
      await expect(slot(page, 'Armour').locator('.item-tile')).toBeVisible();
    });
  });
});

for (const device of ['keys', 'pad'] as const) {
  test(`gear is equipped, upgraded, merged, customised and fitted by ${device} alone @full`, async ({
    page,
  }) => {
    const { choose, back } = await PLAYERS[device](page);
    await stageCamp(page, SAVED_UP);
    await choose(inventoryTab(page));
    await choose(spares(page, 'Uncommon Cloak'), 'Equip');
    await animationsEnded(page);
    await choose(slot(page, 'Weapon'), /^Upgrade/);
    await back();
    await choose(/^Merge, /, mergeTiles(page, 'Common Bow.*worn'));
    for (const _ of [1, 2]) await choose(mergeTiles(page, 'Common Bow(?!.*picked)').first());
    await expect(button(page, 'Merge')).toBeFocused();
    await choose('Merge', 'Continue');
    await back();
    await choose(slot(page, 'Weapon'), /^Customise/, ...Array(2).fill('Add a point to Damage'));
    await choose(/^Damage/, 'Point 10', 'Add a point to Damage');
    await back();
    await choose(/^Attachments/, /^Heavy Draw/);
    for (const _ of [1, 2, 3]) await back();
    await expect(slot(page, 'Weapon')).toBeFocused();
    await expectOutfitted(page);
  });
}

test('keys walk 2,000 items past the tiles first made, and leap to the last @full', async ({ page }) => {
  const stepDown = async () => {
    await page.keyboard.press('ArrowDown');
    await nextFrames(page);
  };
  await stageCamp(page, richCamp(HOARD));
  for (const _ of [1, 2]) await page.keyboard.press('KeyQ');
  await spares(page).first().focus();
  const focused = page.locator('.item-grid li:focus-within');
  await stepDown();
  const columns = Number(await focused.getAttribute('aria-posinset')) - 1;
  for (let row = 1; row < 30; row++) await stepDown();
  await expect(focused).toHaveAttribute('aria-posinset', `${1 + 30 * columns}`);
  await page.keyboard.press('End');
  await expect(focused).toHaveAttribute('aria-posinset', `${HOARD}`);
  await expect(focused).toBeInViewport({ ratio: 1 });
  expect(await spares(page).count()).toBeLessThan(MOST_TILES);
});

test('ten pulls of a trigger cross 2,000 items, and ten come back @full', async ({ page }) => {
  const pad = await gamepad(page);
  await stageCamp(page, richCamp(HOARD));
  await pad.press('lb', 'lb');
  const focused = page.locator('.item-grid li:focus-within');
  await pad.press(...Array(10).fill('rt'));
  await expect(focused).toHaveAttribute('aria-posinset', `${HOARD}`);
  await pad.press(...Array(10).fill('lt'));
  await expect(focused).toHaveAttribute('aria-posinset', '1');
});

for (const [width, height] of [
  [360, 640],
  [1280, 720],
]) {
  test(`every screen of the inventory is usable at ${width}×${height} @full`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await stageCamp(page, richCamp(60));
    await inventoryTab(page).click();
    // The grids keep rows out of view, which the check of every control's fit would count as covered.
    const expectGridUsable = async (name: string) => {
      await animationsEnded(page);
      await expectLegible(page, name);
      await expectAccessible(page, name);
      const sides = await page
        .locator('.inventory button')
        .evaluateAll((all) => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight)));
      expect(Math.min(...sides), name).toBeGreaterThanOrEqual(44);
    };
    await expectGridUsable('the page');
    await expectUsable(page, 'all stats', 'All stats');
    await expectUsable(page, 'an item', 'Close', /^Weapon: /);
    await expectUsable(page, 'customising', /^Customise/, 'Add a point to Accuracy');
    await expectUsable(page, 'an attribute', /^Critical chance/, 'Point 10');
    await expectUsable(page, 'attachments', 'Done', /^Attachments/);
    for (const name of ['Done', 'Done', 'Close', /^Merge, /]) await button(page, name).click();
    await mergeTiles(page).first().click();
    await expectGridUsable('merging');
    await expectUsable(page, 'merging all', 'Merge all');
    await expectUsable(page, 'merged', 'Merge them');
  });
}
