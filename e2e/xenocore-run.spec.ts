import { gamepad } from './support/devices.ts';
import { button, choice, chooseOnShelf, dialog, expect, test } from './support/fixtures.ts';
import { hurry, playing, resistDamage, SMALL, ticksPass } from './support/real-time.ts';
import { savedReplay, stage, wanderUntil } from './support/xenocore.ts';

/** With no aim, a throw goes for the nearest enemy, so it is enough to keep moving and attacking. */
const FIGHTING = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyW', 'KeyD', 'KeyS', 'KeyA'].map((key) => [
  [key, 'KeyJ', 'KeyK'],
  35,
]);
/** Pressing on the top wall while sweeping along it finds a door wherever it is. Backing off clears any cover. */
const LEAVING = [
  [['KeyW', 'KeyA'], 200],
  [['KeyW', 'KeyD'], 300],
  [['KeyS', 'KeyA'], 40],
];

test.use(SMALL);

test('keys and mouse play a fight through a reload, take a card and a door, and the replay verifies', async ({
  page,
}) => {
  test.slow();
  await hurry(page);
  await page.goto('');
  await resistDamage(page);
  await (await chooseOnShelf(page, 'Xenocore')).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('First Light');
  await page.keyboard.press('Enter');
  await playing(page);
  await expect(page.getByRole('status')).toContainText('Hold it to keep throwing');

  await page.mouse.click(630, 200);
  await page.mouse.click(630, 200, { button: 'right' });
  for (const key of ['Space', 'KeyQ']) await page.keyboard.press(key);
  await ticksPass(page);
  await page.keyboard.press('Escape');
  const before = await savedReplay(page);
  expect(before.actions).toEqual(new Set(['throw', 'spin', 'dash', 'spell']));
  expect(
    before.intents.find(({ down }) => down.includes('throw')).aim.x,
    'the mouse was far to the right',
  ).toBeGreaterThan(400);

  await page.reload();
  await playing(page);
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect(await savedReplay(page)).toMatchObject({ ticks: before.ticks, hash: before.hash });
  await button(page, 'Resume').click();
  await page.keyboard.press('ArrowUp');

  await wanderUntil(page, FIGHTING, dialog(page, 'Choose an upgrade'));
  const card = (await choice(page, 'Choose an upgrade')).locator('.card-face').last();
  const name = await card.locator('.card-name').innerText();
  await card.click();
  await wanderUntil(page, LEAVING, page.getByRole('heading', { name: 'Room 2' }));

  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toContainText(name);
  await expect(dialog(page, 'Paused')).toContainText('first light');
  expect((await savedReplay(page)).ticks).toBeGreaterThan(before.ticks);
});

test('a choice ignores a press begun too early, pauses, shows the build, and survives a reload @full', async ({
  page,
}) => {
  await stage(page, 'cards');
  // With the clock stopped, the guard lasts however slow the machine is.
  await page.evaluate(() => {
    const stoppedMs = performance.now();
    performance.now = () => stoppedMs;
  });
  await button(page, 'Resume').click();
  const cards = dialog(page, 'Choose an upgrade').locator('.card-face');
  await expect(cards).toHaveCount(3);
  await page.keyboard.press('Enter');
  await cards.first().hover();
  await page.mouse.down();
  await page.evaluate(() => delete performance.now);
  await page.waitForTimeout(450);
  await page.mouse.up();
  const offered = await cards.allTextContents();
  expect(offered).toHaveLength(3);
  for (const text of offered) expect(text).toContain('Adds a wave');

  await button(page, 'Build').click();
  await expect(dialog(page, 'Your build').locator('.entry').first()).toContainText(/\d/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Paused')).toBeVisible();
  await page.reload();
  await button(page, 'Resume').click();
  await expect(cards).toHaveText(offered);
});

test('a choice ignores mashing on any device, until it pauses', async ({ page }) => {
  const pad = await gamepad(page);
  await stage(page, 'cards');
  await page.evaluate(() => {
    window.clockMs = Math.ceil(performance.now());
    performance.now = () => window.clockMs;
  });
  const pass = (ms: number) => page.evaluate((by) => (window.clockMs += by), ms);
  await button(page, 'Resume').click();
  const cards = dialog(page, 'Choose an upgrade').locator('.card-face');
  await expect(cards).toHaveCount(3);
  const click = () => cards.first().click();
  const space = () => page.keyboard.press('Space');
  for (const press of [click, space, () => pad.press('a'), () => pad.press('rt'), click, space]) {
    await pass(300);
    await press();
  }
  await expect(cards).toHaveCount(3);
  await pass(400);
  await pad.press('a');
  await expect(cards).toHaveCount(0);
});

test('a death names its killer, tells the next waking, and fills the codex', async ({ page }) => {
  await hurry(page);
  await stage(page, 'death');
  const firstWaking = await page.locator('.waking p').allInnerTexts();
  await button(page, 'Resume').click();
  const end = await choice(page, 'You died');
  await expect(end).toContainText(/Killed by the \w+/);
  const secondWaking = await end.locator('.story p').allInnerTexts();
  expect(secondWaking).not.toEqual(firstWaking);

  await button(page, 'Menu').click();
  await expect(page.locator('.waking p')).toHaveText(secondWaking);
  await button(page, 'Codex').click();
  await expect(button(page, /^Enemies [1-9]/)).toBeVisible();
});

test('a win tells the ending and opens the hardships, which label the next run @full', async ({ page }) => {
  await hurry(page);
  await stage(page, 'victory');
  await button(page, 'Hardships').click();
  await expect(dialog(page, 'Hardships')).toContainText('Locked until you win');
  await button(page, 'Close').click();
  await button(page, 'Resume').click();
  await button(page, 'Continue').waitFor();
  await page.waitForTimeout(450);
  await button(page, 'Continue').click();
  await expect(await choice(page, 'You broke the loop')).toContainText('Hardships are now open');

  await button(page, 'Menu').click();
  await button(page, 'Hardships').click();
  for (const place of [0, 1]) await page.getByRole('switch').nth(place).click();
  await button(page, 'Close').click();
  await button(page, 'Start').click();
  await button(page, 'Pause').click();
  await expect(dialog(page, 'Paused')).toContainText('2 hardships');
});
