// A browser's storage, which several "tabs" can open in turn.

import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach } from 'vitest';
import { claimDisk } from '../storage/disk.ts';
import { settingsFormat } from '../storage/preferences.ts';
import { RUN_FORMATS } from '../storage/run-store.ts';
import { type Trouble, Vault } from '../storage/vault.ts';

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

export async function openTab(claim = claimDisk) {
  const troubles: Trouble[] = [];
  const vault = new Vault([settingsFormat, ...RUN_FORMATS], (trouble) => troubles.push(trouble));
  await vault.open(claim);
  return { vault, troubles };
}

/** Writes past the vault, as damage or another version would. */
export async function overwrite(key: string, value: unknown, stores = ['records', 'spares']) {
  const database = await openDB('fivefold');
  for (const store of stores) await database.put(store, value, key);
  database.close();
}

/** A tab whose writes fail, or wait, when told to. */
export async function openUnreliableTab() {
  const disk = { full: false, gate: Promise.resolve() };
  const tab = await openTab(async () => {
    const real = await claimDisk();
    return {
      found: real.found,
      async write(changes) {
        await disk.gate;
        if (disk.full) throw new DOMException('', 'QuotaExceededError');
        await real.write(changes);
      },
    };
  });
  return { ...tab, disk };
}
