import { readFileSync } from 'node:fs';
import { reopen } from './support/any-game.ts';
import { button, choice, chooseOnShelf, dialog, expect, test } from './support/fixtures.ts';
import { arriveIn, savedReplay, stage } from './support/fold.ts';
import { hurry, SMALL, ticksPass } from './support/real-time.ts';
import { weighScripts } from './support/screens.ts';

test.use(SMALL);

async function hold(page, key: string, ticks: number) {
  await page.keyboard.down(key);
  await ticksPass(page, ticks);
  await page.keyboard.up(key);
}

async function enter(page, portal: string, answer: string | RegExp = 'Enter') {
  await page.keyboard.press('KeyD');
  await choice(page, `${portal}, danger 2`);
  await button(page, answer).click();
  await arriveIn(page, 'portal');
}

/** Gives the name of the card. */
async function takeReward(page, title: string) {
  await dialog(page, title).waitFor({ timeout: 90_000 });
  const card = (await choice(page, title)).locator('.card-face').first();
  const name = await card.locator('.card-name').innerText();
  await card.click();
  await arriveIn(page, 'board');
  return name;
}

test('from the board into each kind of portal and back, through a reload, and the replay verifies', async ({
  page,
}) => {
  test.slow();
  await hurry(page);
  await stage(page, 'portals');
  await button(page, 'Resume').click();
  await arriveIn(page, 'board');

  await enter(page, 'Rift', /^Spend Sword 5/);
  await page.mouse.click(500, 150);
  await page.keyboard.press('Space');
  await ticksPass(page);
  await page.keyboard.press('Escape');
  const before = await savedReplay(page);
  expect(before.actions).toEqual(new Set(['throw', 'dash']));
  await page.reload();
  await reopen(page, 'fold');
  expect(await savedReplay(page)).toMatchObject({ ticks: before.ticks, hash: before.hash });
  await button(page, 'Resume').click();
  await takeReward(page, 'Choose an upgrade');

  await enter(page, 'Circle');
  // One frame's walk is into the circle, and a longer one could be through it.
  while (await page.getByText('Circle 0%').isVisible()) await page.keyboard.press('KeyW', { delay: 20 });
  await takeReward(page, 'Choose a spell');

  await enter(page, 'Gauntlet');
  await takeReward(page, 'Choose an ability');

  await enter(page, 'Shaft');
  while (!(await dialog(page, 'Choose a relic').isVisible())) await hold(page, 'KeyD', 20);
  await takeReward(page, 'Choose a relic');

  await page.keyboard.press('KeyD');
  await choice(page, 'The peddler');
  await button(page, /^Face the /).click();
  await arriveIn(page, 'portal');
  await expect(page.locator('.boss-bar')).toBeVisible();
  await page.keyboard.press('Escape');
  const { commands } = await savedReplay(page);
  expect(commands.map(({ type }) => type).join(' ')).toBe(`${'enter take '.repeat(4)}move leave`);
});

test('the shelf opens on it, and two presses start a run that teaches its first control', async ({
  page,
}) => {
  const weigh = weighScripts(page);
  await page.goto('');
  await expect(button(page, 'Play The Fold')).toBeFocused();
  await (await chooseOnShelf(page, 'The Fold')).click();
  await button(page, 'Start').click();
  await arriveIn(page, 'board');
  await expect(page.getByText('Take a step')).toBeVisible();
  expect(await weigh('The Fold')).toBeLessThan(1_800_000);
});

test('a climb is given up from the pause menu @full', async ({ page }) => {
  await stage(page, 'shaft');
  await reopen(page, 'fold');
  await button(page, 'Give up climb').click();
  await button(page, 'Give it up').click();
  await arriveIn(page, 'board');
  await expect(page.locator('.ribbon-line')).toHaveText('The door is open');
});

test('the gun is edited in mid-fight, in the words of The Fold, and the edit is kept @full', async ({
  page,
}) => {
  await stage(page, 'rift');
  await reopen(page, 'fold');
  await button(page, 'Gun').click();
  const editor = dialog(page, 'Gun editor');
  await expect(editor).toContainText('Energy / shot');
  await expect(editor).not.toContainText('Explodes');
  await button(page, 'Clear').click();
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toBeVisible();
  await page.reload();
  await reopen(page, 'fold');
  const [{ row }] = (await savedReplay(page)).commands;
  expect(row.filter(Boolean)).toEqual(['spelltanks:seeker']);
});

test('a death names its killer, and a win tells the ending @full', async ({ page }) => {
  await hurry(page);
  await stage(page, 'death');
  await button(page, 'Resume').click();
  await expect(await choice(page, 'You died')).toContainText(/Killed by the .* The Heart, floor 5/);

  await stage(page, 'victory');
  await button(page, 'Resume').click();
  await choice(page, 'Unfolded');
  await button(page, 'Continue').click();
  await expect(await choice(page, 'The Fold is open')).toContainText('Goal met: Beat the Unfolder');
});

test('the last boss is announced on the board, as it is in a fight @full', async ({ page }) => {
  await stage(page, 'lastBoard');
  await button(page, 'Resume').click();
  await expect(page.locator('.banner')).toHaveText(/Phase 1 of 5\s+The Unfolder/);
  await expect(page.locator('.banner')).toHaveCount(0);
});

test('the build lists copies of a passive once, with their number @full', async ({ page }) => {
  await stage(page, 'lastBoard');
  await button(page, 'Resume').click();
  await arriveIn(page, 'board');
  await page.keyboard.press('Escape');
  await button(page, /^Board/).click();
  await expect(dialog(page, 'Paused').getByText(/^Dodge/)).toHaveText('Dodge ×2');
});

test('the lesson on portals shows the one that is left @full', async ({ page }) => {
  await stage(page, 'relics');
  await button(page, 'Resume').click();
  await arriveIn(page, 'board');
  await page.keyboard.press('KeyD');
  const picture = page.locator('.message', { hasText: 'Walk into a portal' }).locator('img').first();
  const rift = readFileSync('src/games/fold/art/portal-rift.svg', 'utf8');
  await expect(picture).toHaveAttribute('src', `data:image/svg+xml,${encodeURIComponent(rift)}`);
});

test('what relics give on the board is shown, and a boon is carried into the fight @full', async ({
  page,
}) => {
  await stage(page, 'relics');
  await button(page, 'Resume').click();
  await arriveIn(page, 'board');
  const tile = await page.locator('[data-tile="0"]').boundingBox();
  expect(tile?.width).toBeGreaterThanOrEqual(44);

  await page.keyboard.press('KeyD');
  await expect(page.locator('.fold-windfall')).toHaveText(/\+1 gold.*Blooded/);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.getByTitle('Armour')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toContainText(/Boons for your next fight.*Blooded/);
  await expect(dialog(page, 'Paused')).not.toContainText('Undo');
  await button(page, 'Resume').click();

  await arriveIn(page, 'board');
  await page.keyboard.press('KeyD');
  await choice(page, 'Rift, danger 16');
  await button(page, 'Enter').click();
  await arriveIn(page, 'portal');
  await expect(page.getByRole('list', { name: 'Boons' })).toContainText('Blooded');
});

test('a second life is announced @full', async ({ page }) => {
  await hurry(page);
  await stage(page, 'revival');
  await button(page, 'Resume').click();
  await page.getByText('Second life').waitFor({ timeout: 30_000 });
});
