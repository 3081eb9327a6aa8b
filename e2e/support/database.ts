// Reaches the site's storage from outside the game, as damage or another version would.

import type { Page } from '@playwright/test';
import { type Sealed, seal, unseal } from '../../src/platform/storage/sealed.ts';

const BLANK = '<link rel="icon" href="icon.svg">';

export type Records = Record<string, Sealed>;

/** To a page of the site's origin that runs none of its code. */
async function leaveSite(page: Page) {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: BLANK }), {
    times: 1,
  });
  await page.goto('blank');
}

export async function readRecords(page: Page): Promise<Records> {
  await leaveSite(page);
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await result(indexedDB.open('fivefold'));
    const store = database.transaction('records').objectStore('records');
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
  });
}

/** Makes these all that both copies hold. */
export async function writeRecords(page: Page, records: Record<string, unknown>) {
  await leaveSite(page);
  await page.evaluate(
    (entries) =>
      new Promise((done) => {
        indexedDB.open('fivefold').onsuccess = ({ target }) => {
          const transaction = target.result.transaction(['records', 'spares'], 'readwrite');
          for (const name of transaction.objectStoreNames) {
            transaction.objectStore(name).clear();
            for (const [key, value] of entries) transaction.objectStore(name).put(value, key);
          }
          transaction.oncomplete = () => done(undefined);
        };
      }),
    Object.entries(records),
  );
}

/** Changes a stored document, and gives it a true checksum. */
export async function rewrite(page: Page, key: string, change: (document) => void): Promise<Records> {
  const records = await readRecords(page);
  const document = unseal(records[key]);
  change(document);
  records[key] = seal(document);
  await writeRecords(page, records);
  return records;
}

/** Notes each transaction that the page makes from now on. Returns what gives the records after each, in order. */
export async function watchWrites(page: Page, before: Records) {
  await page.evaluate(() => {
    const writes = new Map();
    const { put, delete: remove } = IDBObjectStore.prototype;
    const note = ({ name, transaction }, key, value) => {
      if (name === 'records') writes.set(transaction, [...(writes.get(transaction) ?? []), [key, value]]);
    };
    IDBObjectStore.prototype.put = function (value, key) {
      note(this, key, value);
      return put.call(this, value, key);
    };
    IDBObjectStore.prototype.delete = function (key) {
      note(this, key, null);
      return remove.call(this, key);
    };
    window.writes = writes;
  });
  return async (): Promise<Records[]> => {
    let records = before;
    return (await page.evaluate(() => [...window.writes.values()])).map((changes) => {
      const merged = Object.entries({ ...records, ...Object.fromEntries(changes) });
      records = Object.fromEntries(merged.filter(([, value]) => value !== null));
      return records;
    });
  };
}
