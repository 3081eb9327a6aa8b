import { pauseAndRestart, readHistory, tryPack } from './support/errands.ts';
import { button, choice, expect, test } from './support/fixtures.ts';
import { enterFromShelf, PLAYERS, visitDialogs } from './support/players.ts';
import { playing, SIDEWAYS_PHONE, stageIn } from './support/real-time.ts';
import { gunButton } from './support/spelltanks.ts';
import { expectRow, place, spare } from './support/spelltanks-editor.ts';

const NOTCHED_SIDEWAYS = { ...SIDEWAYS_PHONE, viewport: { width: 844, height: 390 } };
const SHORTCUTS = { keys: { edit: 'KeyQ', map: 'KeyM' }, pad: { edit: 'y', map: 'x' } };

for (const [device, playerOf] of Object.entries(PLAYERS)) {
  const isTouch = device === 'touch';

  /** Opens the editor or the map. */
  function open(player, screen: 'edit' | 'map', onHud) {
    return isTouch ? player.choose(onHud) : player.push(SHORTCUTS[device][screen]);
  }

  async function resumeAt(page, moment: string) {
    const player = await playerOf(page);
    await stageIn('spelltanks', page, moment);
    await player.choose('Resume');
    await playing(page);
    return player;
  }

  test.describe(`by ${device} alone`, { tag: '@full' }, () => {
    test.use({ lively: false, ...(isTouch && NOTCHED_SIDEWAYS) });
    test.slow();

    test('the menus lead from the shelf to the daily run, and back', async ({ page }) => {
      const player = await playerOf(page);
      await page.goto('');
      await enterFromShelf(page, player, 'Spelltanks');
      await expect(button(page, 'Play')).toBeVisible();
      await player.survey('the menu');
      await visitDialogs(page, player, 'Bestiary', 'Guide', 'Records', 'Daily');
      await tryPack(page, player);
      await player.choose('Daily', 'Play');
      await pauseAndRestart(page, player);
    });

    test('a gun is chosen and edited on the range', async ({ page }) => {
      const player = await playerOf(page);
      await page.goto('#/spelltanks');
      await player.choose('Firing range');
      await playing(page);
      await player.pause();
      await player.survey('the pause menu');
      await player.choose('Examples');
      await player.survey('the examples');
      await player.choose(/^Double Helix/);
      await open(player, 'edit', 'Edit');
      await player.choose('Clear', spare(page, 'Spark'), place(page, 1));
      await expectRow(page, 'Serpent Spark');
      await visitDialogs(page, player, 'Copy link');
      await player.choose('Done');
      await player.pause();
      await player.choose('Leave');
      await expect(button(page, 'Play')).toBeVisible();
    });

    test('a forge is answered, the gun rebuilt, and the map travelled', async ({ page }) => {
      const player = await resumeAt(page, 'forge');
      const offer = await choice(page, 'Choose a part');
      await player.survey('the offer');
      await visitDialogs(page, player, 'Build');
      await player.choose(offer.locator('.card-face').last());
      if (isTouch) await player.survey('the HUD');

      await open(player, 'edit', gunButton(page));
      await player.survey('the editor');
      await player.choose(spare(page, 'Homing'), place(page, 1));
      await expect(place(page, 1)).toHaveAccessibleName(/Homing/);
      await player.choose('Done');

      await open(player, 'map', 'Map');
      await player.survey('the map');
      await visitDialogs(page, player, 'Bestiary');
      await player.choose('Entrance, visited', ...(isTouch ? ['Travel here'] : []));
      await open(player, 'map', 'Map');
      await expect(button(page, 'Entrance, you are here')).toBeVisible();
    });

    test('the ending leads to the history, and the shelf', async ({ page }) => {
      const player = await resumeAt(page, 'victory');
      await choice(page, 'The fires go out');
      await player.survey('the ending');
      await player.choose('Finish');
      await choice(page, 'Victory');
      await player.survey('the end screen');
      await player.choose('Menu');
      await readHistory(page, player);
    });
  });
}
