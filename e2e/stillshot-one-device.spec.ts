import { pauseAndRestart, readHistory, tryPack } from './support/errands.ts';
import { button, choice, expect, PHONE, test } from './support/fixtures.ts';
import { expectClearOfNotch } from './support/notch.ts';
import { enterFromShelf, PLAYERS, visitDialogs } from './support/players.ts';
import { stage } from './support/stillshot.ts';
import { expectOn, tab } from './support/stillshot-menu.ts';

const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

for (const [name, device, screen] of [
  ['by keys alone', 'keys', {}],
  ['by pad alone', 'pad', {}],
  ['by touch alone', 'touch', PHONE],
  ['by touch alone, sideways', 'touch', SIDEWAYS],
] as const) {
  const playerOf = PLAYERS[device];

  async function turnTo(page, player, title: string) {
    await player.choose(tab(page, title));
    await expectOn(page, title);
    // A page scrolls, so not all of its controls are on screen at once.
    await (device === 'touch' ? expectClearOfNotch(page, title) : player.survey(title));
  }

  test.describe(name, { tag: '@full' }, () => {
    test.use({ lively: false, ...screen });
    test.slow();

    test('the shelf leads to the gear, the heroes and the classes', async ({ page }) => {
      const player = await playerOf(page);
      await page.goto('');
      await enterFromShelf(page, player, 'Stillshot');
      await visitDialogs(page, player, 'How to play', 'Play a seed');
      await turnTo(page, player, 'Inventory');
      await visitDialogs(page, player, 'All stats', /^Merge/, /^Weapon: /);
      await player.choose(/^Weapon: /, /^Customise/);
      await player.survey('customising');
      await visitDialogs(page, player, /^Damage/, /^Attachments/);
      await player.choose('Done');
      await player.back();

      await turnTo(page, player, 'Heroes');
      await visitDialogs(page, player, 'Classes');
      await player.choose('Classes', 'Switch to Warrior');
      await expect(button(page, 'Warrior level 1')).toBeAttached();
    });

    test('the records, the packs and the daily run lead back to the shelf', async ({ page }) => {
      const player = await playerOf(page);
      await page.goto('#/stillshot');
      await turnTo(page, player, 'Records');
      await visitDialogs(page, player, /^Enemies/);
      await tryPack(page, player);
      await expectOn(page, 'Records');
      await player.choose('Shelf');
      await enterFromShelf(page, player, 'Stillshot');
      await expectOn(page, 'Play');

      await turnTo(page, player, 'Play');
      await turnTo(page, player, 'Challenges');
      await player.choose(/^Play The /);
      await pauseAndRestart(page, player);
    });

    test('a win leads to the history, and the shelf', async ({ page }) => {
      const player = await playerOf(page);
      await stage(page, 'victory');
      await player.survey('the unfinished run');
      await player.choose('Resume');
      await choice(page, 'Victory');
      await player.survey('the end screen');
      await player.choose('Menu');
      await turnTo(page, player, 'Records');
      await readHistory(page, player);
    });
  });
}
