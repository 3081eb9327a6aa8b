import { button, choice, chooseOnShelf, dialog, expect, test } from './support/fixtures.ts';
import { hurry, playing, SMALL, ticksPass } from './support/real-time.ts';
import {
  driveUntil,
  gunButton,
  lesson,
  NORTHWARD_SEED,
  resumeAt,
  roomsSeen,
  savedReplay,
} from './support/spelltanks.ts';
import { dragWithMouse, editor, expectRow, middleOf, place, spare } from './support/spelltanks-editor.ts';

test.use(SMALL);

const meter = (page, name: string) => page.getByRole('meter', { name, exact: true });
const reading = (page, name: string) => meter(page, name).evaluate(({ value }) => value);

/** Returns its name. */
async function takeGift(page) {
  await driveUntil(page, 'KeyW', '.fixture-prompt');
  await page.keyboard.press('KeyE');
  const card = (await choice(page, 'Choose a spell')).locator('.card-face').last();
  const name = await card.locator('.card-name').innerText();
  await card.click();
  return name.trim();
}

/** Losing the focus pauses, over whatever is open. */
async function ticksPlayed(page) {
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const { ticks } = await savedReplay(page);
  await button(page, 'Resume').click();
  return ticks;
}

test('keys and mouse take the gift, drag it into the gun and fight through a reload, and the replay verifies', async ({
  page,
}) => {
  test.slow();
  await hurry(page);
  await page.goto('');
  await (await chooseOnShelf(page, 'Spelltanks')).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill(NORTHWARD_SEED);
  await page.keyboard.press('Enter');
  await playing(page);
  await expect(lesson(page)).toContainText('Drive with');

  const gift = await takeGift(page);
  await expect(gunButton(page)).toContainText('1 new');
  await expect(lesson(page)).toContainText('Build your gun');

  await page.keyboard.press('KeyQ');
  await dragWithMouse(page, spare(page, gift), await middleOf(place(page, 1)));
  await expectRow(page, `Bolt ${gift}`);
  await button(page, 'Done').click();
  await expect(gunButton(page)).toHaveAccessibleName('Edit the gun');

  await driveUntil(page, 'KeyW', '.minimap .room-face[data-visited]:not([data-here])');
  await expect(roomsSeen(page, 2)).toBeAttached();
  await page.mouse.move(600, 180);
  await page.mouse.down();
  await ticksPass(page, 40);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  const mana = await reading(page, 'Mana');
  const before = await savedReplay(page);
  expect(mana, 'firing has cost mana').toBeLessThan(100);
  expect(before.actions).toEqual(new Set(['fire', 'use']));
  expect(before.intents.at(-1).aim.x, 'the mouse was far to the right').toBeGreaterThan(400);

  await page.reload();
  await playing(page);
  await expect(dialog(page, 'Paused')).toContainText(`Bolt › ${gift}`);
  expect(await reading(page, 'Mana')).toBe(mana);
  expect(await savedReplay(page)).toMatchObject({ ticks: before.ticks, hash: before.hash });
  await button(page, 'Resume').click();
  await expect.poll(() => reading(page, 'Mana')).toBeGreaterThan(mana);
});

test('the editor and the map stop play and release held keys, and an edit survives a reload @full', async ({
  page,
}) => {
  await page.goto(`#/spelltanks?seed=${NORTHWARD_SEED}`);
  await playing(page);
  const gift = await takeGift(page);
  await page.keyboard.down('KeyA');
  await page.keyboard.press('KeyM');
  const inMap = await ticksPlayed(page);
  await ticksPass(page, 30);
  expect(await ticksPlayed(page)).toBe(inMap);
  await button(page, /, not visited$/).click();
  await expect(page.getByText('Not visited yet')).toBeVisible();
  await page.keyboard.press('KeyM');
  await ticksPass(page);

  await gunButton(page).click();
  const inEditor = await ticksPlayed(page);
  expect(inEditor).toBeGreaterThan(inMap);
  await expect(editor(page)).toBeVisible();
  await spare(page, gift).click({ button: 'right' });
  await ticksPass(page, 30);
  await page.reload();
  await expect(dialog(page, 'Paused')).toContainText(`Bolt › ${gift}`);
  const { ticks, intents } = await savedReplay(page);
  expect(ticks).toBe(inEditor);
  expect(intents.at(-1).move, 'the key held into the map no longer drove').toEqual({ x: 0, y: 0 });
});

test('the mana bar warns of the explosion, and then names each of its two delays @full', async ({ page }) => {
  await resumeAt(page, 'cleared');
  const warnings = page.evaluate(async () => {
    const said = new Set<string>();
    while (said.size < 5) {
      said.add(document.querySelector('.mana-gauge .gauge-note').textContent);
      await new Promise(requestAnimationFrame);
    }
    return [...said];
  });
  await page.keyboard.down('Space');
  expect(await warnings).toEqual([
    '',
    'Low mana',
    'Next shot explodes!',
    'Exploded! No mana',
    'Refilling: can’t fire',
  ]);
});

test('the map travels by mouse and by keys, and leads to the bestiary and its pity counter @full', async ({
  page,
}) => {
  await resumeAt(page, 'cleared');
  await button(page, 'Map').click();
  await button(page, 'Entrance, visited').click();
  await expect(dialog(page, 'Frozen Archive')).toBeHidden();

  await page.keyboard.press('KeyM');
  await expect(button(page, 'Entrance, you are here')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Travel here')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('KeyM');
  await expect(button(page, 'Fight, you are here')).toBeFocused();

  await button(page, 'Bestiary').click();
  const dossier = page.locator('.dossier');
  await expect(dossier).toContainText('3 kills');
  await expect(dossier.locator('.pity [data-counted]')).toHaveCount(3);
  const hunted = await dossier.locator('h3').innerText();
  const drop = await dossier.locator('.dossier-drop strong').first().innerText();
  await button(page, 'Who drops what').click();
  await button(page, drop).click();
  await expect(dossier).toContainText(hunted);
});

test('a forge says what else it gave, and offers the same parts after a reload @full', async ({ page }) => {
  await resumeAt(page, 'forge');
  const offer = await choice(page, 'Choose a part');
  await expect(offer.getByRole('listitem')).toContainText(['A new slot', 'Mana Cell']);
  const offered = await offer.locator('.card-name').allInnerTexts();
  await page.reload();
  await button(page, 'Resume').click();
  await expect((await choice(page, 'Choose a part')).locator('.card-name')).toHaveText(offered);
  await page.keyboard.press('Enter');
  await expect(page.locator('.toast')).toContainText(offered[0]);
});

test('a circle is lit by choice, and pauses while the tank is outside @full', async ({ page }) => {
  await resumeAt(page, 'circle');
  await expect(page.locator('.fixture-prompt')).toContainText('Light the circle');
  await page.keyboard.press('KeyE');
  await expect(page.locator('.summon-panel')).toContainText('Wave 1');
  await page.keyboard.down('KeyS');
  await expect(page.locator('.summon-panel')).toContainText('Paused: get back in the circle');
  const charge = await reading(page, 'Summon');
  await ticksPass(page, 60);
  expect(await reading(page, 'Summon')).toBe(charge);
  await page.keyboard.up('KeyS');
  await driveUntil(page, 'KeyW', '.summon-panel:not([data-paused])');
  await expect.poll(() => reading(page, 'Summon')).toBeGreaterThan(charge);
});

test('a boss that arrives hardened is said to be so @full', async ({ page }) => {
  await resumeAt(page, 'boss');
  await expect(page.locator('.boss-panel')).toContainText('Hardened: dodge!');
});

test('the ending finishes the run, and the win is recorded @full', async ({ page }) => {
  await resumeAt(page, 'victory');
  await expect(await choice(page, 'The fires go out')).toContainText('the best firework of all');
  await button(page, 'Finish').click();
  await choice(page, 'Victory');
  await button(page, 'Menu').click();
  await button(page, 'Records').click();
  await expect(dialog(page, 'Records').locator('.figures')).toContainText('Wins1');
});

test('the ending rolls on into endless play, where a death is still a win @full', async ({ page }) => {
  await resumeAt(page, 'victory');
  await choice(page, 'The fires go out');
  await button(page, 'Roll on').click();
  await expect(page.locator('.banner')).toContainText('Endless 1 Sunken Ruins Quicksand');

  await resumeAt(page, 'endlessDeath');
  await expect(await choice(page, 'Victory, and then some')).toContainText('Destroyed by the');
});

test('a death names its killer, retries with one press, and fills the bestiary @full', async ({ page }) => {
  await resumeAt(page, 'death');
  await expect(await choice(page, 'Wrecked')).toContainText(/Destroyed by the [\w ]+, in the Frozen Archive/);
  await page.keyboard.press('Enter');
  await expect(roomsSeen(page, 1)).toBeAttached();
  expect(await reading(page, 'Health')).toBe(100);

  await page.goto('#/spelltanks');
  await button(page, 'Bestiary').click();
  await button(page, 'Narwhal').click();
  await expect(page.locator('.dossier')).toContainText('3 kills');
});
