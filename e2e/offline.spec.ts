import { GAME_IDS } from '../src/cli/games.ts';
import { drawn, openEarlyRun, playBriefly, reopen, startByLink, verified } from './support/any-game.ts';
import { readRecords } from './support/database.ts';
import { button, choice, dialog, expect, openSettings } from './support/fixtures.ts';
import { test } from './support/hosting.ts';
import { SMALL, stageIn } from './support/real-time.ts';

test.use({ ...SMALL, serviceWorkers: 'allow' });

async function visitOnce(page, note = 'Every game now works offline') {
  await page.goto('');
  await openSettings(page, 'Data');
  await expect(dialog(page, 'Settings')).toContainText(note, { timeout: 60_000 });
  await button(page, 'Close').click();
}

const version = (page) => page.locator('html').getAttribute('data-version');

function findUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise(requestAnimationFrame);
  });
}

test('after one visit to the shelf, every game and its fonts load with the host gone', async ({
  page,
  host,
}) => {
  await visitOnce(page);
  host.stop();
  await page.goto('index.html?from=a-friend');
  await expect(button(page, /^Play /)).toBeVisible();
  await page.goto('');
  for (const game of GAME_IDS) await startByLink(page, game);
  const fonts = await page.evaluate(() => [...document.fonts].map(({ status }) => status));
  expect(fonts).toContain('loaded');
  expect(fonts).not.toContain('error');
});

test('the browser finds all that it needs to install the site as an app @full', async ({ page, context }) => {
  await visitOnce(page);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(page.url());
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Every test's window is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('an update leaves a run alone, is offered on the shelf, and keeps all data @full', async ({
  page,
  host,
}) => {
  await visitOnce(page);
  await openEarlyRun(page, 'crawler');
  host.publish('2');
  await findUpdate(page);
  await playBriefly(page);
  await page.reload();
  await expect(dialog(page, 'Paused')).toBeVisible();
  await expect(button(page, 'Update')).toBeHidden();
  expect(await version(page)).toBeNull();
  const before = await verified(page);

  await button(page, 'Shelf').click();
  await button(page, 'Update').click();
  await expect(dialog(page, 'A new Fivefold is ready')).toContainText('under way in Dungeon Crawler');
  await Promise.all([page.waitForEvent('load'), button(page, 'Update now').click()]);
  expect(await version(page)).toBe('2');
  await reopen(page, 'crawler');
  expect(await verified(page)).toEqual(before);
});

test('an update that came in mid-run is offered as the run ends @full', async ({ page, host }) => {
  await visitOnce(page);
  await stageIn('xenocore', page, 'death');
  host.publish('2');
  await findUpdate(page);
  await button(page, 'Resume').click();
  await choice(page, 'You died');
  await button(page, 'Update').click();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update now').click()]);
  expect(await version(page)).toBe('2');
  await expect(dialog(page, 'You died')).toBeVisible();
  expect(Object.keys(await readRecords(page))).toContain('xenocore/history');
});

test.describe('on plain HTTP', () => {
  test.use({ hostName: 'fivefold.test' });

  for (const game of GAME_IDS) {
    test(`${game} plays and resumes`, { tag: game === 'crawler' ? [] : '@full' }, async ({ page }) => {
      await openEarlyRun(page, game);
      expect(await page.evaluate(() => [isSecureContext, 'locks' in navigator])).toEqual([false, false]);
      await playBriefly(page);
      const before = await verified(page);
      await page.reload();
      await drawn(page);
      expect(await verified(page)).toEqual(before);
    });
  }

  test('the settings say why it is not kept offline @full', ({ page }) =>
    visitOnce(page, 'needs an https address'));
});

test.describe('with the network lost before the site is kept', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /net::ERR_|preload|dynamically imported/ });

  test('a game that cannot be downloaded says so, and loads once the network is back @full', async ({
    page,
    context,
  }) => {
    await page.goto('');
    await expect(button(page, /^Play /)).toBeVisible();
    await context.setOffline(true);
    await page.goto('#/crawler');
    await expect(dialog(page, 'This could not be downloaded')).toBeVisible();
    await context.setOffline(false);
    await button(page, 'Reload').click();
    await expect(button(page, 'Custom run')).toBeVisible();
  });
});
