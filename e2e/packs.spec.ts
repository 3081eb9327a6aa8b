import { createServer } from 'node:http';
import { settled } from './support/crawler.ts';
import { gamepad } from './support/devices.ts';
import { button, dialog, downloadBy, expect, openSettings, test } from './support/fixtures.ts';
import {
  blankPictures,
  choosePack,
  crawlerPack,
  dropPack,
  exampleOf,
  expectMarker,
  markedSvg,
  note,
  openPacks,
  removePack,
  showsMarker,
} from './support/packs.ts';
import { playing, SMALL } from './support/real-time.ts';
import { expectUsable } from './support/screens.ts';

const MARKUP = '<img src=x onerror=alert(1)> é';
const axe = { id: 'my:axe', name: '<b>Axe</b>', sprite: 'mace', kind: 'melee', value: { min: 1, max: 2 } };

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('packs are added, refused with a cause, and listed, with their markup as text', async ({ page }) => {
    await openPacks(page, 'crawler');
    await button(page, 'Add the example').tap();
    await expect(note(page)).toHaveText('"Kitchen Nightmare" was added, and is on.');
    await choosePack(page, 'mine.json', {
      name: MARKUP,
      weapons: [axe, { ...axe, id: 'crawler:sword', sprite: 'mac' }],
    });
    await expect(note(page)).toContainText(`"${MARKUP}" was added`);

    await choosePack(page, 'other.json', exampleOf('xenocore'));
    await expect(note(page)).toContainText('this one is for "xenocore"');
    await choosePack(page, 'mine.json', { name: MARKUP, weapons: [{ ...axe, kind: 'mele' }] });
    await expect(note(page)).toContainText(
      'mine.json, line 8, weapons[0].kind: expected "melee" or "ranged"',
    );
    await expect(note(page)).toBeInViewport({ ratio: 0.95 });
    await expect(page.getByRole('switch', { checked: true })).toHaveCount(2);
    await expectUsable(page, 'the list of packs');

    await expectUsable(page, "a pack's contents", `Contents of ${MARKUP}`);
    await expect(dialog(page, MARKUP)).toContainText(
      /Warnings.*no picture "mac".*Adds<b>Axe<\/b> weapons · my:axe.*Replaces.*crawler:sword/,
    );
    expect(await blankPictures(page)).toEqual([]);
  });
});

test("a dropped pack's art is in play, and its run is labelled and outlives it", async ({ page }) => {
  await page.goto('#/');
  await dropPack(page, 'doors.json', { game: 'crawler', ...crawlerPack('Doors') });
  await expect(note(page)).toContainText('"Doors" was added');
  await button(page, 'Close').click();
  await button(page, 'Play').click();
  await expectMarker(page);

  await openPacks(page, 'crawler');
  await removePack(page, 'Doors');
  await page.reload();
  await expect(page.locator('.tag')).toContainText(['Modded', 'Doors']);
  await button(page, 'Resume').click();
  await expectMarker(page);

  await page.goto('#/crawler?seed=plain');
  await button(page, 'Start new run').click();
  await settled(page);
  expect(await showsMarker(page)).toBe(false);
});

test.describe('even with no content security policy', () => {
  test.use({ bypassCSP: true });

  test("a pack's SVG runs no script and fetches nothing", async ({ page, browser }) => {
    const asked: string[] = [];
    let svg = '';
    const server = createServer(({ url }, response) => {
      asked.push(url);
      response.setHeader('content-type', 'image/svg+xml').end(url === '/itself' ? svg : markedSvg());
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const origin = `http://127.0.0.1:${server.address().port}`;
    const lures = [
      `<script>fetch('${origin}/script')</script>`,
      `<image href='${origin}/image' width='9' height='9'/>`,
      `<use href='${origin}/use#a'/>`,
      `<foreignObject width='9' height='9'><img xmlns='http://www.w3.org/1999/xhtml' src='${origin}/html'/></foreignObject>`,
    ];
    svg = markedSvg(lures.join(''), `onload="fetch('${origin}/onload')"`);

    try {
      await openPacks(page, 'crawler');
      const pack = crawlerPack('Lures', svg);
      await choosePack(page, 'lures.json', { ...pack, weapons: [{ ...axe, sprite: 'door' }] });
      await button(page, 'Contents of Lures').click();
      expect(await blankPictures(page)).toEqual([]);
      await page.goto('#/crawler?seed=lures');
      await expectMarker(page);
      expect(asked).toEqual([]);

      // Opened as a page, the same picture does it all, so the server would have heard.
      const control = await browser.newPage();
      await control.goto(`${origin}/itself`);
      await expect
        .poll(() => asked)
        .toEqual(expect.arrayContaining(['/script', '/image', '/use', '/html', '/onload']));
      await control.close();
    } finally {
      server.closeAllConnections();
      server.close();
    }
  });
});

test("Stillshot's gear and classes from a removed pack lie dormant, and come back @full", async ({
  page,
}) => {
  const tab = (name: string) => page.getByRole('tab', { name: new RegExp(`^${name}`) }).click();
  const pack = exampleOf('stillshot');
  const archer = {
    id: 'stillshot:archer',
    name: 'Archer',
    about: 'Starts with a mitten.',
    colour: '#27b4dd',
    startsWith: ['stillshot:bow', 'snow:lost-mitten'],
  };
  const add = async () => {
    await openPacks(page, 'stillshot');
    await choosePack(page, 'snow.json', { ...pack, classes: [...pack.classes, archer] });
    await expect(note(page)).toContainText('was added');
    await button(page, 'Close').click();
  };
  await add();
  await tab('Inventory');
  await button(page, 'Sort').click();
  await tab('Heroes');
  await button(page, 'Classes').click();
  await button(page, 'Switch to Snowballer').click();
  await button(page, 'Close').click();
  await tab('Inventory');
  await button(page, 'Sort').click();

  await openPacks(page, 'stillshot');
  await removePack(page, pack.name);
  await button(page, 'Close').click();
  await tab('Inventory');
  await button(page, 'Common Lost mitten, level 1, dormant').click();
  await expect(page.getByRole('alert').first()).toContainText('It comes back as it was');
  await tab('Heroes');
  await button(page, 'Classes').click();
  await expect(dialog(page, 'Classes')).toContainText('Snowballer (snow:snowballer) is dormant');
  await button(page, 'Playing as Archer').click();
  await button(page, 'Close').click();

  await add();
  await tab('Inventory');
  await expect(button(page, /^Ring: Common Lost Mitten/)).toBeVisible();
});

test('a pad alone adds, switches, reads and removes a pack @full', async ({ page }) => {
  const pad = await gamepad(page);
  await openPacks(page, 'crawler');
  await expect(button(page, 'Add a pack')).toBeFocused();
  await pad.press('right', 'a');
  await expect(note(page)).toBeFocused();
  await pad.press('up', 'a');
  await expect(page.getByRole('switch')).not.toBeChecked();
  await pad.press('down', 'a');
  await expect(dialog(page, 'Kitchen Nightmare')).toContainText('Frying Pan');
  await pad.press('b', 'right', 'a', 'right', 'a');
  await expect(note(page)).toContainText('was removed');
  await pad.press('b');
  await expect(dialog(page, 'Packs')).toBeHidden();
});

test('an export carries the packs, and its import names them first @full', async ({ page }) => {
  await openPacks(page, 'crawler');
  await choosePack(page, 'doors.json', crawlerPack('Doors'));
  await button(page, 'Close').click();
  await openSettings(page, 'Data');
  const { path } = await downloadBy(page, 'Export');
  await button(page, 'Close').click();
  await button(page, 'Packs').click();
  await removePack(page, 'Doors');
  await button(page, 'Close').click();

  await openSettings(page, 'Data');
  await page.locator('input[type=file]').setInputFiles(path);
  await expect(dialog(page, 'Replace your data?')).toContainText('pack "Doors"');
  await Promise.all([page.waitForEvent('load'), button(page, 'Replace').click()]);
  await page.goto('#/crawler?seed=a');
  await expectMarker(page);
});

test('a picture that the browser cannot draw has a stand-in, and is named @full', async ({ page }) => {
  // Well-formed, but a browser refuses a prefix that was never declared.
  const broken = markedSvg("<g odd:prefix='1'/>");
  const onion = {
    id: 'my:onion',
    name: 'Onion',
    sprite: 'onion',
    kind: 'ordinary',
    typicalValue: 2,
    weight: 1000,
  };
  await openPacks(page, 'crawler');
  await choosePack(page, 'torn.json', { enemies: [onion], art: { onion: broken, hero: broken } });
  await button(page, 'Contents of torn').click();
  await expect(dialog(page, 'torn')).toContainText('The picture "onion" cannot be drawn');
  await page.goto('#/crawler?seed=a');
  await settled(page);
  await expect(page.getByText(/^Onion \d/).first()).toBeVisible();
  expect(await blankPictures(page)).toEqual([]);
});

test.describe('in a real-time game', () => {
  test.use(SMALL);

  const HEROES = { xenocore: 'hero', spelltanks: 'hull-player', stillshot: 'wren', getwithit: 'knight' };
  for (const [game, hero] of Object.entries(HEROES)) {
    test(`${game} takes its example, and draws a pack's art @full`, async ({ page }) => {
      await page.goto(`#/${game}`);
      await dropPack(page, 'hero.json', { game, art: { [hero]: markedSvg() } });
      await button(page, 'Add the example').click();
      await expect(note(page)).toHaveText(`"${exampleOf(game).name}" was added, and is on.`);
      await expectUsable(page, 'the list of packs');
      await button(page, `Contents of ${exampleOf(game).name}`).click();
      expect(await blankPictures(page)).toEqual([]);
      await page.goto(`#/${game}?seed=a`);
      await playing(page);
      await expectMarker(page);
    });
  }
});
