import { botRun, openSeed, play, settled } from './support/crawler.ts';
import { button, choice, dialog, expect, PHONE, test } from './support/fixtures.ts';
import { enterFromShelf, PLAYERS, type Player, visitDialogs } from './support/players.ts';
import { playing, SIDEWAYS_PHONE, SMALL, stageIn } from './support/real-time.ts';

const ERRANDS = ['Daily', 'History', 'Packs', 'Settings'];
const NOTCHED_SIDEWAYS = { ...SIDEWAYS_PHONE, viewport: { width: 844, height: 390 } };

async function startDaily(page, player: Player) {
  await player.choose('Daily');
  await expect(dialog(page, 'Daily run')).toBeVisible();
  await player.choose('Play');
}

async function pauseAndLeave(page, player: Player) {
  await player.pause();
  await expect(dialog(page, 'Paused')).toContainText(/Seed.*Daily.*Build.*Controls/);
  await player.survey('the pause menu');
  await visitDialogs(page, player, 'How to play', 'Settings', 'Restart');
  await player.choose('Shelf');
  await expect(page.getByText(/^Unfinished/)).toBeVisible();
}

async function watchAndLeave(page, player: Player, title: string) {
  await choice(page, title);
  await player.survey('the end screen');
  await player.choose('Watch');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  await player.survey('the viewer');
  await visitDialogs(page, player, 'Build');
  await player.back('Leave the replay');
  await player.choose('History');
  await visitDialogs(page, player, / · Score /);
  await player.back();
  await expect(dialog(page, 'History')).toBeHidden();
  await player.back('Shelf');
  await expect(button(page, 'Credits')).toBeVisible();
}

async function resumeAt(game: string, page, player: Player, moment: string) {
  await stageIn(game, page, moment);
  await player.choose('Resume');
  await playing(page);
}

for (const [device, playerOf] of Object.entries(PLAYERS)) {
  const isTouch = device === 'touch';

  test.describe(`by ${device} alone`, { tag: '@full' }, () => {
    test.slow();
    test.use({ lively: false });

    test.describe(() => {
      test.use(isTouch ? PHONE : {});

      test('every page of the settings can be used', async ({ page }) => {
        const player = await playerOf(page);
        await page.goto('');
        await player.choose('Settings');
        for (const tab of ['General', 'Assists', 'Controls', 'Data']) {
          await player.choose(tab);
          await player.survey(tab);
        }
        await player.back();
        await visitDialogs(page, player, 'Credits');
      });

      test("the crawler's menus lead from the shelf to its daily run, and back", async ({ page }) => {
        const player = await playerOf(page);
        await page.goto('');
        await enterFromShelf(page, player, 'Dungeon Crawler');
        await visitDialogs(page, player, 'Custom run', 'Rules', 'Scores', ...ERRANDS);
        await startDaily(page, player);
        await settled(page);
        if (isTouch) await player.survey('the board');
        await pauseAndLeave(page, player);
      });

      test('a crawler run is played to its end, and watched', async ({ page }) => {
        const onlyMoves = (commands) => commands.every(({ type }) => type === 'move');
        const run = botRun('novice', ({ outcome }, commands) => outcome === 'lost' && onlyMoves(commands));
        const player = await playerOf(page);
        await openSeed(page, run.seed);
        await play(page, run.commands, ({ direction }) => player.push(direction));
        await watchAndLeave(page, player, 'You died');
      });
    });

    test.describe(() => {
      test.use(isTouch ? NOTCHED_SIDEWAYS : SMALL);

      test("Xenocore's menus lead from the shelf to its daily run, and back", async ({ page }) => {
        const player = await playerOf(page);
        await page.goto('');
        await enterFromShelf(page, player, 'Xenocore');
        await visitDialogs(page, player, 'Codex', 'Hardships', 'Guide', 'Records', ...ERRANDS);
        await startDaily(page, player);
        await playing(page);
        await pauseAndLeave(page, player);
      });

      test('a Xenocore card is taken, the trader left, and a win watched', async ({ page }) => {
        const player = await playerOf(page);
        await resumeAt('xenocore', page, player, 'cards');
        const cards = await choice(page, 'Choose an upgrade');
        await player.survey('the cards');
        await visitDialogs(page, player, 'Build');
        await player.choose(/Adds a wave/);
        await expect(cards).toBeHidden();
        if (isTouch) await player.survey('the HUD');

        await resumeAt('xenocore', page, player, 'shop');
        const shop = await choice(page, 'The trader');
        await player.survey('the shop');
        await player.choose('Leave');
        await expect(shop).toBeHidden();

        await resumeAt('xenocore', page, player, 'victory');
        await choice(page, 'Tomorrow');
        await player.survey('the ending');
        await player.choose('Continue');
        await watchAndLeave(page, player, 'You broke the loop');
      });

      test("GetWithIt!'s menus lead from the shelf to its daily run, and back", async ({ page }) => {
        const player = await playerOf(page);
        await page.goto('');
        await enterFromShelf(page, player, 'GetWithIt!');
        await expect(button(page, 'Begin')).toBeVisible({ timeout: 60_000 });
        await player.survey('the opening');
        await player.choose('Begin', 'Next');
        await player.pause();
        await player.choose('Skip the opening');
        await visitDialogs(page, player, 'Levels', 'More', 'Guide', 'Records', ...ERRANDS);
        await startDaily(page, player);
        await playing(page);
        await choice(page, 'Dialogue');
        await pauseAndLeave(page, player);
      });

      test('a GetWithIt! death is retried, a level finished, and a win watched', async ({ page }) => {
        const player = await playerOf(page);
        const skip = async () => {
          await choice(page, 'Dialogue');
          await (device === 'keys' ? page.keyboard.press('Backspace') : player.back('Skip'));
        };
        await resumeAt('getwithit', page, player, 'death');
        const death = await choice(page, 'You died');
        await player.survey('a death');
        await player.pause();
        await player.choose('Resume');
        await choice(page, 'You died');
        await player.choose('Retry level');
        await expect(death).toBeHidden();
        if (isTouch) await player.survey('the HUD');

        await resumeAt('getwithit', page, player, 'door');
        await skip();
        await choice(page, 'The Gatehouse: done!');
        await player.survey('a finished level');
        await player.choose('Next level');
        await expect(page.getByText('The Cistern')).toBeAttached();

        await resumeAt('getwithit', page, player, 'lady');
        await skip();
        await expect(dialog(page, 'Dialogue')).toContainText('stairs');
        await skip();
        await watchAndLeave(page, player, 'You got with it!');
      });
    });
  });
}
