// The page's process is ended with no warning, so nothing is saved on the way out.

import { button, choice, dialog, expect, PHONE, test } from './support/fixtures.ts';
import { playing } from './support/real-time.ts';
import { healthOn, killAndReopen, playMoment, purse, stage } from './support/stillshot.ts';
import { openInventory, spares } from './support/stillshot-inventory.ts';
import { coins } from './support/stillshot-menu.ts';

const MOST_LOST_MS = 250;

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

/** Returns in the task that first shows it. */
function shown(page, selector: string) {
  return page.evaluate(
    (wanted) =>
      new Promise((done) => {
        const look = () => document.querySelector(wanted) && done(undefined);
        new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
        look();
      }),
    selector,
  );
}

async function resume(page) {
  await button(page, 'Resume').tap();
  await playing(page);
}

test('a hit is not undone @full', async ({ page }) => {
  await playMoment(page, 'hit');
  const full = await page.locator('meter[aria-label=Health]').getAttribute('max');
  await shown(page, `meter[aria-label=Health]:not([value="${full}"])`);
  const health = await healthOn(page);
  await page.waitForTimeout(MOST_LOST_MS);
  const next = await killAndReopen(page);
  // At the run's own address it opens paused, and so cannot be hit afresh.
  await next.goto('#/stillshot/play');
  await expect(dialog(next, 'Paused')).toBeVisible();
  expect(await healthOn(next)).toBeLessThanOrEqual(health);
});

test('a level-up comes back with the same cards, and a card that was taken is held once @full', async ({
  page,
}) => {
  await playMoment(page, 'clear');
  await shown(page, '.card-face');
  const cards = await page.locator('.card-name').allTextContents();
  let next = await killAndReopen(page);
  await resume(next);
  const offer = await choice(next, 'Level 2');
  await expect(offer.locator('.card-name')).toHaveText(cards);

  await offer.locator('.card-face').first().tap();
  await next.waitForTimeout(MOST_LOST_MS);
  next = await killAndReopen(next);
  await next.goto('#/stillshot/play');
  await expect(dialog(next, 'Paused').locator('.entries strong')).toHaveText([cards[0].trim()]);
});

test("a cleared room's money and item are neither lost nor doubled", async ({ page }) => {
  await stage(page, 'clear');
  await button(page, 'Resume').tap();
  await shown(page, '.still-found strong');
  const item = await page.locator('.still-found strong').textContent();
  let next = await killAndReopen(page);
  await next.goto('#/stillshot/play');
  await expect(dialog(next, 'Paused')).toBeVisible();
  const money = await purse(next).textContent();
  expect(Number(money)).toBeGreaterThan(0);

  await button(next, 'Resume').tap();
  await choice(next, 'Level 2');
  await expect(purse(next)).toHaveText(money);
  next = await killAndReopen(next);
  await button(next, 'Abandon').tap();
  await button(next, /^Abandon/).tap();
  await next.waitForTimeout(MOST_LOST_MS);
  next = await killAndReopen(next);
  await expect(coins(next)).toContainText(money);
  await openInventory(next);
  await expect(spares(next)).toHaveCount(1);
  await expect(spares(next)).toHaveAccessibleName(new RegExp(item));
});

test('a death is not undone, and its loot is banked once @full', async ({ page }) => {
  await stage(page, 'death');
  await button(page, 'Resume').tap();
  await shown(page, 'meter[aria-label=Health][value="0"]');
  await page.waitForTimeout(MOST_LOST_MS);
  let next = await killAndReopen(page);
  await expect(coins(next)).toContainText('123');
  next = await killAndReopen(next);
  await expect(coins(next)).toContainText('123');
  await expect(button(next, 'Resume')).toBeHidden();
  await openInventory(next);
  await expect(spares(next)).toHaveCount(1);
});
