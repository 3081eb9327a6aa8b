import { gunzipSync } from 'node:zlib';
import { GAME_IDS } from '../src/cli/games.ts';
import { unseal } from '../src/platform/storage/sealed.ts';
import { drawn, inEach, openEarlyRun, playBriefly, reopen, verified } from './support/any-game.ts';
import { readRecords, rewrite, watchWrites, writeRecords } from './support/database.ts';
import { button, dialog, downloadBy, expect, test } from './support/fixtures.ts';
import { stageIn } from './support/real-time.ts';

const dataIn = (records, key) => records[key] && unseal(records[key]).data;

async function exportedIn(page) {
  return JSON.parse(gunzipSync((await downloadBy(page, 'Export')).bytes).toString()).data.documents;
}

async function dismiss(page, title, words = '') {
  await expect(dialog(page, title)).toContainText(words);
  await button(page, 'OK').click();
}

async function restart(page) {
  await button(page, 'Restart').click();
  await button(page, 'Start new run').click();
  await drawn(page);
  await page.keyboard.press('Escape');
}

/** Opens the site on each of these, as if it had been killed there, and gives how many runs each accounts for. */
async function openEach(page, game, stages) {
  const runCounts = [];
  for (const records of stages) {
    const snapshot = dataIn(records, `${game}/run/snapshot`);
    const { progress, hash } = dataIn(records, `${game}/run/tail`) ?? snapshot;
    await writeRecords(page, records);
    await page.goto(`./#/${game}/play`);
    await expect(page.locator(snapshot.closed ? '.end-screen' : '.pause-menu')).toBeVisible();
    await page.waitForTimeout(snapshot.closed ? 450 : 0);
    expect(await verified(page)).toEqual({ ticks: progress.tick, hash });
    runCounts.push((dataIn(records, `${game}/history`)?.length ?? 0) + (snapshot.closed ? 0 : 1));
  }
  return runCounts;
}

/** A run that is lost would lower the count, and one that is banked twice would raise it too far. */
function expectRisingFromOneToTwo(runCounts) {
  expect(runCounts).toEqual(runCounts.toSorted());
  expect([runCounts[0], runCounts.at(-1)]).toEqual([1, 2]);
}

inEach(GAME_IDS, undefined, (game) => {
  const snapshotKey = `${game}/run/snapshot`;

  test('killed between any two writes of play and a restart, it opens on the last, and loses no run', async ({
    page,
  }) => {
    test.slow();
    await openEarlyRun(page, game);
    const before = await readRecords(page);
    await reopen(page, game);
    const stages = await watchWrites(page, before);
    await playBriefly(page);
    await restart(page);
    expectRisingFromOneToTwo(await openEach(page, game, await stages()));
  });

  test('with storage full it says so and plays on, and saves everything once there is room', async ({
    page,
    context,
  }) => {
    await openEarlyRun(page, game);
    await page.evaluate(() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await button(page, 'Resume').click();
    await page.keyboard.press('KeyD');
    await dismiss(page, 'Your progress is not being saved', 'no space left');
    await restart(page);
    await page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: window.put }) && undefined);
    await restart(page);
    const before = await verified(page);
    await page.close();
    const next = await context.newPage();
    await reopen(next, game);
    expect(await verified(next)).toEqual(before);
    expect(dataIn(await readRecords(next), `${game}/history`).length).toBeGreaterThan(0);
  });

  test('with storage refused it says so, and plays, and the export holds the run', async ({ page }) => {
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('access is denied', 'SecurityError');
      };
    });
    await page.goto('');
    await dismiss(page, 'Your progress is not being saved', 'access is denied');
    await page.goto(`#/${game}?seed=unsaved`);
    await drawn(page);
    await page.keyboard.press('Escape');
    await button(page, 'Settings').click();
    await button(page, 'Data').click();
    expect((await exportedIn(page))[snapshotKey].data.seed).toBe('unsaved');
  });

  test('a run with no good copy is kept for the export, and the game starts afresh', async ({ page }) => {
    await openEarlyRun(page, game);
    await writeRecords(page, { ...(await readRecords(page)), [snapshotKey]: 'scribble' });
    await page.goto('./');
    await expect(dialog(page, 'A save was damaged')).toContainText(game);
    expect(JSON.stringify(await exportedIn(page))).toContain('scribble');
    await button(page, 'OK').click();
    await page.goto(`#/${game}?seed=afresh`);
    await drawn(page);
  });

  test('a run from a newer version is never written over', async ({ page }) => {
    await openEarlyRun(page, game);
    const before = await rewrite(page, snapshotKey, (document) => document.version++);
    await page.goto('./');
    await dismiss(page, 'A save is from a newer Fivefold', game);
    await page.goto(`#/${game}?seed=older`);
    await drawn(page);
    await page.keyboard.press('Escape');
    await restart(page);
    const ofGame = (records) => Object.entries(records).filter(([key]) => key.startsWith(game));
    expect(ofGame(await readRecords(page))).toEqual(ofGame(before));
  });

  test('a run saved under other rules goes on from its checkpoint, with no more health', async ({ page }) => {
    await openEarlyRun(page, game);
    const before = await rewrite(page, snapshotKey, ({ data }) => {
      data.rulesVersion++;
      data.progress.health = 1;
      data.moment.state = { of: 'another shape' };
    });
    await page.goto(`./#/${game}/play`);
    await dismiss(page, 'About your run', 'An update changed the rules');
    await verified(page);
    const { depth } = dataIn(before, snapshotKey).progress;
    expect(dataIn(await readRecords(page), snapshotKey).progress).toMatchObject({ depth, health: 1 });
  });

  test('a second tab takes the run over in mid-play, and the first stops', async ({ page, context }) => {
    await openEarlyRun(page, game);
    await playBriefly(page);
    const before = await verified(page);
    await button(page, 'Resume').click();
    const second = await context.newPage();
    await second.goto(`#/${game}/play`);
    await button(second, 'Take over').click();
    await expect(dialog(page, 'Open in another tab')).toBeVisible();
    await expect(dialog(second, 'Paused')).toBeVisible();
    expect((await verified(second)).ticks).toBeGreaterThanOrEqual(before.ticks);
  });
});

inEach(['xenocore', 'spelltanks', 'stillshot', 'fold'], undefined, (game) => {
  test('killed between any two writes of a death and a retry, it neither undoes nor repeats it', async ({
    page,
  }) => {
    await stageIn(game, page, 'death');
    const before = await readRecords(page);
    await reopen(page, game);
    const stages = await watchWrites(page, before);
    await button(page, 'Resume').click();
    await expect(page.locator('.end-screen')).toBeVisible();
    await page.waitForTimeout(450);
    await button(page, 'Play again').click();
    await drawn(page);
    await page.keyboard.press('Escape');
    expectRisingFromOneToTwo(await openEach(page, game, await stages()));
  });
});

test('one game’s damaged save leaves another’s run as it was', async ({ page }) => {
  await openEarlyRun(page, 'crawler');
  const before = await verified(page);
  const scribbles = { 'xenocore/run/snapshot': 'scribble', 'xenocore/records': { json: '{', checksum: '' } };
  await writeRecords(page, { ...(await readRecords(page)), ...scribbles });
  await page.goto('./#/crawler/play');
  await dismiss(page, 'A save was damaged', 'xenocore');
  expect(await verified(page)).toEqual(before);
});

test('starting a run asks the browser to keep the data for good @full', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { wasAsked: true }) && false;
  });
  await page.goto('#/crawler?seed=keep');
  await drawn(page);
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});
