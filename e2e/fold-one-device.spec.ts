import { reopen } from './support/any-game.ts';
import { readHistory, tryPack } from './support/errands.ts';
import { button, choice, dialog, expect, PHONE, test } from './support/fixtures.ts';
import { arriveIn, savedReplay, stage } from './support/fold.ts';
import { enterFromShelf, PLAYERS, visitDialogs } from './support/players.ts';
import { hurry, SIDEWAYS_PHONE } from './support/real-time.ts';

for (const [device, screen] of [
  ['keys', {}],
  ['pad', {}],
  ['touch', { ...PHONE, viewport: { width: 844, height: 390 } }],
] as const) {
  const playerOf = PLAYERS[device];

  test.describe(`by ${device} alone`, { tag: '@full' }, () => {
    test.use({ lively: false, ...screen });
    test.slow();

    test('the shelf leads to the guide, the packs and the daily run', async ({ page }) => {
      const player = await playerOf(page);
      await page.goto('');
      await enterFromShelf(page, player, 'The Fold');
      await visitDialogs(page, player, 'Guide', 'Records');
      await tryPack(page, player);
      await player.choose(/^Daily/, /^Play/);
      await arriveIn(page, 'board');
      await player.pause();
      await expect(dialog(page, 'Paused')).toContainText(/Seed.*Daily.*Build.*Controls/);
      await player.survey('the pause menu');
    });

    test('a portal is entered, and its reward taken', async ({ page }) => {
      const player = await playerOf(page);
      await hurry(page);
      await stage(page, 'portals');
      await player.choose('Resume');
      await arriveIn(page, 'board');
      await player.push('right');
      await choice(page, 'Rift, danger 2');
      await player.survey('the portal');
      await player.choose(/^Spend Sword 5/);
      await dialog(page, 'Choose an upgrade').waitFor({ timeout: 90_000 });
      await choice(page, 'Choose an upgrade');
      await player.survey('the cards');
      await visitDialogs(page, player, 'Build');
      await player.choose(page.locator('.card-face').first());
      await arriveIn(page, 'board');
    });

    test('the shop sells, opens the gun, and leads to the boss', async ({ page }) => {
      const player = await playerOf(page);
      await stage(page, 'shop');
      await player.choose('Resume');
      await choice(page, 'The peddler');
      await player.survey('the shop');
      await player.choose(/^Buy for/, 'Gun');
      await player.choose('Done');
      await choice(page, 'The peddler');
      await player.choose(/^Face the /);
      await arriveIn(page, 'board');
      await player.pause();
      await expect(dialog(page, 'Paused')).toBeVisible();
      expect((await savedReplay(page)).commands.map(({ type }) => type)).toEqual(['purchase', 'leave']);
    });

    test('a win leads to the history, and the shelf', async ({ page }) => {
      const player = await playerOf(page);
      await stage(page, 'victory');
      await player.choose('Resume');
      await choice(page, 'Unfolded');
      await player.choose('Continue');
      await choice(page, 'The Fold is open');
      await player.survey('the end screen');
      await player.choose('Menu');
      await readHistory(page, player);
    });
  });
}

test.describe('on the least screen', () => {
  test.use(SIDEWAYS_PHONE);

  test('a mixed build is sorted by what each part works on', async ({ page }) => {
    await stage(page, 'cards');
    await reopen(page, 'fold');
    await button(page, 'Resume').tap();
    await choice(page, 'Choose a spell');
    await button(page, 'Build').tap();
    const names = dialog(page, 'Your build').locator('.entry strong');
    await button(page, /^Hammer: /).tap();
    await expect(names).toHaveText(['Grave Throw', 'Hoard', 'Blaze', 'Anvil Heart']);
    await button(page, /^Board: /).tap();
    await expect(names).toHaveText(['Cartographer’s Ink', 'Dodge']);
  });
});
