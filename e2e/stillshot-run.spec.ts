import { fingers, gamepad } from './support/devices.ts';
import { button, choice, dialog, expect, PHONE, test } from './support/fixtures.ts';
import { playing, ticksPass } from './support/real-time.ts';
import { expectUsable, weighScripts } from './support/screens.ts';
import { healthOn, playMoment, purse, savedReplay, stage } from './support/stillshot.ts';
import {
  customiseByTouch,
  equipByTouch,
  mergeByTouch,
  slot,
  spares,
  total,
  upgradeByTouch,
} from './support/stillshot-inventory.ts';
import { expectOn, thumb } from './support/stillshot-menu.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

test.describe('on a phone', () => {
  test.use(SMALL_PHONE);

  test('one thumb turns the pages, plays a room, resumes after a reload, and improves its gear', async ({
    page,
  }) => {
    test.slow();
    await stage(page, 'savedUp');
    await button(page, 'Later').tap();
    const { drag } = await thumb(page);
    await (await drag({ x: 300, y: 300 }, -170))();
    await expectOn(page, 'Play');
    await (await drag({ x: 300, y: 300 }, -190))();
    await expectOn(page, 'Challenges');
    await (await drag({ x: 60, y: 300 }, 190))();
    await expectOn(page, 'Play');

    await button(page, 'Resume').tap();
    await playing(page);
    const { land, slide, lift } = await fingers(page);
    await land(1, 180, 520);
    await slide(1, 180, 460);
    await page.getByText('Stage 1 / 20').waitFor();
    await lift(1, 180, 460);
    await dialog(page, 'Level 2').waitFor({ timeout: 90_000 });
    const card = (await choice(page, 'Level 2')).locator('.card-face').first();
    const ability = await card.locator('.card-name').innerText();
    await card.tap();
    await expect(purse(page)).not.toHaveText('0', { timeout: 60_000 });
    await button(page, 'Pause').tap();
    const before = await savedReplay(page);
    expect(before.commands).toContainEqual({ type: 'take', card: 0 });

    await page.reload();
    await playing(page);
    await expect(dialog(page, 'Paused')).toContainText(ability.trim());
    expect(await savedReplay(page)).toMatchObject({ ticks: before.ticks, hash: before.hash });
    await button(page, 'Resume').tap();
    await ticksPass(page);
    await button(page, 'Pause').tap();
    expect((await savedReplay(page)).ticks).toBeGreaterThan(before.ticks);

    await page.goto('#/stillshot');
    await button(page, 'Later').tap();
    for (const next of ['Heroes', 'Inventory']) {
      await (await drag({ x: 60, y: 300 }, 200))();
      await expectOn(page, next);
    }
    const attack = async () => Number(await total(page, 'attack').innerText());
    for (const improve of [
      () => mergeByTouch(page, 'Common Bow'),
      () => equipByTouch(page, 'Common Crossbow'),
      () => upgradeByTouch(page, 'Weapon'),
      () => customiseByTouch(page, 'Weapon', 'Damage', 2),
    ]) {
      const was = await attack();
      await improve();
      await expect.poll(attack).toBeGreaterThan(was);
    }
    await expect(slot(page, 'Weapon')).toHaveAccessibleName(/Common Crossbow, level 2/);
    await expect(spares(page, 'Uncommon Bow')).toHaveCount(1);
  });
});

test('keys, a dragged mouse and a pad each move the hero, and never past full speed @full', async ({
  page,
}) => {
  const pad = await gamepad(page);
  await playMoment(page, 'savedUp');
  for (const key of ['KeyA', 'ArrowRight']) {
    await page.keyboard.down(key);
    await ticksPass(page);
    await page.keyboard.up(key);
  }
  await page.mouse.move(640, 400);
  await page.mouse.down();
  await page.mouse.move(640, 500, { steps: 3 });
  await ticksPass(page);
  await page.mouse.up();
  await pad.lean(0, -1);
  await ticksPass(page);
  await pad.lean(0, 0);
  await page.keyboard.press('Escape');
  const { intents } = await savedReplay(page);
  const ways = new Set(intents.map(({ move }) => `${Math.sign(move.x)} ${Math.sign(move.y)}`));
  expect(ways).toEqual(new Set(['0 0', '-1 0', '1 0', '0 1', '0 -1']));
  expect(Math.max(...intents.map(({ move }) => Math.hypot(move.x, move.y)))).toBe(1);
});

for (const [width, height] of [
  [360, 640],
  [844, 390],
  [1280, 720],
  [2560, 1440],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test('the angel heals by the figure on her card, and each screen of a run fits and passes axe @full', async ({
      page,
    }) => {
      test.slow();
      await playMoment(page, 'angel');
      await expectUsable(page, 'play');
      await page.keyboard.down('KeyW');
      const offer = await choice(page, 'The angel offers');
      await page.keyboard.up('KeyW');
      await expectUsable(page, 'angel');
      const healing = Number(await offer.locator('.prose-figure').first().innerText());
      const health = await healthOn(page);
      await offer.locator('.card-face').first().click();
      await expect.poll(() => healthOn(page)).toBe(health + healing);
      await expectUsable(page, 'pause', 'Pause');

      await playMoment(page, 'victory');
      await expect(await choice(page, 'Victory')).toContainText('Frost Crypt is now open');
      await expectUsable(page, 'victory');
    });
  });
}

test.describe('with WebGL and sound', () => {
  test.use({ ...SMALL_PHONE, webgl: true, lively: true });

  test('a run needs under 450 kB of gzipped script, with the shelf', async ({ page }) => {
    const weightOf = weighScripts(page);
    await page.goto('#/stillshot?seed=weight');
    await playing(page);
    await ticksPass(page);
    expect(await weightOf('With Stillshot')).toBeLessThan(450_000);
  });
});
