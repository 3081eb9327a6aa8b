import { gunzipSync, gzipSync } from 'node:zlib';
import { expectHeroAt, openFromShelf, openGround, openSeed, settled } from './support/crawler.ts';
import { button, dialog, downloadBy, expect, openSettings, test } from './support/fixtures.ts';

async function startAndStep(page) {
  await openSeed(page, openGround());
  await page.keyboard.press('KeyD');
  await expectHeroAt(page, 'B1');
}

async function expectResumesAt(page, name) {
  await button(page, 'Resume').click();
  await expectHeroAt(page, name);
}

function importFile(page, buffer) {
  return page
    .locator('input[type=file]')
    .setInputFiles({ name: '<b>mine</b>.ffsave', mimeType: 'text/plain', buffer });
}

test('a seed link asks before it replaces an unfinished run, and a reload never restarts it @full', async ({
  page,
}) => {
  await startAndStep(page);
  await page.goto('#/crawler?seed=<img src=x>');
  await expect(dialog(page, 'You have an unfinished run')).toContainText('"<img src=x>"');
  await expectResumesAt(page, 'B1');

  await page.goto('#/');
  await expect(page.getByText('Unfinished: Room 1')).toBeVisible();
  await page.goto('#/crawler?seed=Other');
  await button(page, 'Start new run').click();
  await expectHeroAt(page, 'A1');
  await page.reload();
  await expect(dialog(page, 'Paused')).toContainText('Seed other');
});

test('an export restores everything, and a bad file names its cause and changes nothing', async ({
  page,
}) => {
  await startAndStep(page);
  await page.keyboard.press('Escape');
  const replay = await downloadBy(page, 'Save replay');
  await openSettings(page, 'Data');
  const { bytes } = await downloadBy(page, 'Export');
  const text = gunzipSync(bytes).toString();

  const badFiles = [
    [bytes.subarray(0, bytes.length - 40), 'cut short'],
    [gzipSync(text.replace('"health":20', '"health":19')), 'edited'],
    [gzipSync(text.replace('"version":1', '"version":99')), 'newer Fivefold'],
    [replay.bytes, 'it is a Fivefold replay'],
    [Buffer.from('name,score\n'), 'not a Fivefold file'],
  ];
  for (const [file, cause] of badFiles) {
    await importFile(page, file);
    await expect(dialog(page, 'Nothing was imported')).toContainText(cause);
    await expect(dialog(page, 'Nothing was imported')).toContainText('<b>mine</b>');
    await button(page, 'OK').click();
  }
  expect((await downloadBy(page, 'Export')).bytes).toEqual(bytes);

  await page.reload();
  await expectResumesAt(page, 'B1');
  await settled(page);
  await page.keyboard.press('KeyD');
  await expectHeroAt(page, 'C1');
  await page.keyboard.press('Escape');
  await openSettings(page, 'Data');
  await importFile(page, bytes);
  await expect(dialog(page, 'Replace your data?')).toContainText('unfinished run in room 1');
  await Promise.all([page.waitForEvent('load'), button(page, 'Replace').click()]);
  await openFromShelf(page);
  await expectResumesAt(page, 'B1');
});

test('a damaged save falls back to its good copy, and says so', async ({ page }) => {
  await startAndStep(page);
  await page.goto('#/');
  await page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open('fivefold').onsuccess = ({ target }) => {
          const transaction = target.result.transaction('records', 'readwrite');
          transaction.objectStore('records').put('scribble', 'crawler/run/snapshot');
          transaction.oncomplete = done;
        };
      }),
  );
  await page.reload();
  await expect(dialog(page, 'A save was repaired')).toBeVisible();
  await button(page, 'OK').click();
  await openFromShelf(page);
  await expectResumesAt(page, 'B1');
});

test('when storage is full the game says so, offers the export, and plays on', async ({ page }) => {
  await startAndStep(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.keyboard.press('KeyD');
  await expect(dialog(page, 'Your progress is not being saved')).toContainText('no space left');
  const { bytes } = await downloadBy(page, 'Export');
  expect(
    JSON.parse(gunzipSync(bytes).toString()).data.documents['crawler/run/snapshot'].data.progress.tick,
  ).toBe(2);
  await button(page, 'OK').click();
  await expectResumesAt(page, 'C1');
});

for (const [locks, tag = []] of [['with'], ['without', '@full']]) {
  test(`a second tab offers to take over, ${locks} Web Locks`, { tag }, async ({ context, page }) => {
    if (locks === 'without') await context.addInitScript(() => delete Navigator.prototype.locks);
    await startAndStep(page);
    await page.keyboard.press('Escape');
    const second = await context.newPage();
    await second.goto('#/crawler');
    await button(second, 'Take over').click();
    await expectResumesAt(second, 'B1');
    await expect(dialog(page, 'Open in another tab')).toBeVisible();

    await settled(second);
    await second.keyboard.press('KeyD');
    await expectHeroAt(second, 'C1');
    await second.keyboard.press('Escape');
    await button(page, 'Take over').click();
    await expectResumesAt(page, 'C1');
  });
}
