import { readFileSync } from 'node:fs';
import { BARE, mapOf } from '../src/games/getwithit/testing/maps/fixtures.ts';
import { button, choice, chooseOnShelf, dialog, dropFile, expect, test } from './support/fixtures.ts';
import { point, savedReplay, skipDialogue, stage } from './support/getwithit.ts';
import { hurry, playing, SMALL, ticksPass } from './support/real-time.ts';

test.use(SMALL);

const JUMP_HEIGHT = 1.6;
const EXAMPLE = readFileSync('examples/maps/first-steps.tmj', 'utf8');

const hearts = (page) => page.getByRole('meter', { name: 'Hearts' });
const clock = (page) => page.getByRole('timer').textContent();

test('from the opening through the title to a vault, a reload in mid-air, a death and a retry', async ({
  page,
}) => {
  await page.goto('#/');
  await (await chooseOnShelf(page, 'GetWithIt!')).click();
  await expect(button(page, 'Skip the opening')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(dialog(page, 'Dialogue')).toContainText('darkest hour');
  await expect(button(page, 'Skip the opening')).toBeHidden();
  while (!(await button(page, 'Play').isVisible())) {
    await page.keyboard.press('Space');
    await page.waitForTimeout(30);
  }
  // The last Space may have landed on the title.
  if (await button(page, 'Levels').isVisible()) await button(page, 'Play').click();

  await choice(page, 'Dialogue');
  await page.keyboard.press('KeyD');
  await expect(button(page, 'Next')).toBeFocused();
  while (await dialog(page, 'Dialogue').isVisible()) {
    await page.keyboard.down('Space');
    await ticksPass(page, 1);
    await page.keyboard.up('Space');
  }
  await point(page, 0, -2);
  await ticksPass(page, 45);
  await point(page, 0, 3.5, 3);
  await ticksPass(page, 22);
  await page.keyboard.press('Escape');
  const before = await savedReplay(page);
  expect(before.events, 'the press that closed the dialogue did not jump').not.toContain('jumped');
  expect(before.events).toContain('launched');
  expect(before.knight.footing).toBe('launch');

  await hurry(page);
  await page.reload();
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect((await savedReplay(page)).hash).toBe(before.hash);
  await button(page, 'Resume').click();
  await playing(page);
  await point(page, 0, -2);
  await ticksPass(page, 60);

  await page.keyboard.press('Escape');
  expect((await savedReplay(page)).rise).toBeGreaterThanOrEqual(2.5 * JUMP_HEIGHT);

  // Left to wander, he may kill the goblins first, so he is stood among them with one heart.
  await stage(page, 'cornered');
  await button(page, 'Resume').click();
  await expect(dialog(page, 'You died')).toContainText('goblin');
  await choice(page, 'You died');
  await button(page, 'Retry level').click();
  await expect(hearts(page)).toHaveAttribute('value', '5');
  await ticksPass(page, 20);
  await expect(dialog(page, 'Dialogue')).toBeHidden();

  await page.keyboard.press('Escape');
  expect((await savedReplay(page)).commands).toContain('retry');
});

test('a dropped map is played to its end, and a file that is no map says why', async ({ page }) => {
  await page.goto('#/getwithit');
  await button(page, 'Skip the opening').click();
  for (const [name, text, cause] of [
    ['hall.tmj', mapOf([BARE.rock, BARE.goal]).text, /no "?start/],
    ['hall.tmx', '<?xml version="1.0"?><map/>', /JSON/],
    ['notes.txt', 'Buy jam', /not JSON/],
  ] as const) {
    await dropFile(page, name, text);
    await expect(dialog(page, 'This map cannot be played')).toContainText(cause);
    await page.keyboard.press('Escape');
  }

  const words = { name: 'text', type: 'string', value: '<b>Bob</b>: <img src=x> *Hi*' };
  await dropFile(
    page,
    'hall.tmj',
    mapOf([BARE.rock, BARE.start, { ...BARE.goal, properties: [words] }]).text,
  );
  await playing(page);
  await page.keyboard.down('KeyD');
  await expect(dialog(page, 'Dialogue')).toContainText('<img src=x> Hi');
  await skipDialogue(page);
  await expect(dialog(page, 'Map complete')).toContainText('Own map');
  await page.waitForTimeout(450);
  expect((await savedReplay(page)).events).toContain('won');
});

test('the example map is chosen as a file, and survives a reload @full', async ({ page }) => {
  await page.goto('#/getwithit');
  await button(page, 'Skip the opening').click();
  await button(page, 'More').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'first.tmj', mimeType: 'text/plain', buffer: Buffer.from(EXAMPLE) });
  await playing(page);
  await page.reload();
  await expect(dialog(page, 'Paused')).toContainText('Own map');
});

test('the opening, once begun, is skipped from its pause menu, and is not shown again @full', async ({
  page,
}) => {
  await page.goto('#/getwithit');
  await button(page, 'Begin').click();
  await page.keyboard.press('Escape');
  await button(page, 'Skip the opening').click();
  await expect(button(page, 'Play')).toBeVisible();
  await page.waitForTimeout(300);
  await page.reload();
  await expect(button(page, 'Play')).toBeVisible();
});

test('a finished level keeps its time at once, and opens the next @full', async ({ page }) => {
  await stage(page, 'door');
  await button(page, 'Resume').click();
  await choice(page, 'Dialogue');
  const stopped = await clock(page);
  await page.waitForTimeout(400);
  expect(await clock(page)).toBe(stopped);
  await skipDialogue(page);
  await choice(page, 'The Gatehouse: done!');
  await page.goto('#/getwithit');
  await page.reload();
  await button(page, 'Levels').click();
  await expect(button(page, /1\. The Gatehouse/)).toContainText('Best 0:00');
  await expect(button(page, /2\. The Cistern/)).toHaveAttribute('aria-disabled', 'false');
  await expect(button(page, /3\. The Well/)).toHaveAttribute('aria-disabled', 'true');
});

test('the pause menu goes back to the last checkpoint, and Quit goes to the shelf @full', async ({
  page,
}) => {
  await hurry(page);
  await stage(page, 'checkpoint');
  await button(page, 'Resume').click();
  await playing(page);
  await page.keyboard.press('Escape');
  await button(page, 'Last checkpoint').click();
  await page.keyboard.press('Escape');
  expect((await savedReplay(page)).commands).toEqual(['toCheckpoint']);

  await stage(page, 'death');
  await button(page, 'Resume').click();
  await choice(page, 'You died');
  await page.reload();
  await button(page, 'Resume').click();
  await choice(page, 'You died');
  await button(page, 'Quit').click();
  await expect(page.locator('.shelf')).toBeVisible();
  await expect(page.getByText(/Unfinished/)).toBeHidden();
});
