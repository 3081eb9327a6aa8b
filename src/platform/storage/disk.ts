import { type IDBPDatabase, openDB } from 'idb';
import type { Sealed } from './sealed.ts';

const DATABASE = 'fivefold';
/** Every record is written to both, so damage to one costs nothing. */
const COPIES = ['records', 'spares'] as const;
/** Each page load adds the next number here. The holder of the highest is the only one that may write. */
const CLAIMS = 'claims';
const STORES = [...COPIES, CLAIMS];

/** A later tab has claimed the database. */
export class Superseded extends Error {}

export interface Disk {
  /** Each key's copies, the main one first, as they were when the disk was claimed. */
  found: Map<string, unknown[]>;
  /** All or nothing. Null removes a key. */
  write(changes: ReadonlyMap<string, Sealed | null>): Promise<void>;
}

async function readAll(store: { getAllKeys(): Promise<IDBValidKey[]>; getAll(): Promise<unknown[]> }) {
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map<string, unknown>(keys.map((key, index) => [String(key), values[index]]));
}

async function write(database: IDBPDatabase, claim: number, changes: ReadonlyMap<string, Sealed | null>) {
  const transaction = database.transaction(STORES, 'readwrite');
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    // Adding the next claim fails, and aborts everything, if another tab holds it. Unlike reading the
    // claim first, this needs no answer, so the write still lands when the page is closing.
    const claims = transaction.objectStore(CLAIMS);
    requests.push(claims.add(true, claim + 1), claims.delete(claim + 1));
    for (const store of COPIES.map((name) => transaction.objectStore(name))) {
      for (const [key, sealed] of changes) requests.push(sealed ? store.put(sealed, key) : store.delete(key));
    }
    transaction.commit();
  } catch (error) {
    transaction.abort();
    await Promise.allSettled(requests);
    throw error;
  }
  const failures = (await Promise.allSettled(requests)).flatMap((result) =>
    result.status === 'rejected' ? [result.reason] : [],
  );
  if (failures.some((failure) => failure?.name === 'ConstraintError')) throw new Superseded();
  if (failures.length > 0) throw transaction.error ?? failures[0];
}

/** Reads everything, and makes this tab the only writer, in one transaction. */
export async function claimDisk(): Promise<Disk> {
  const database = await openDB(DATABASE, 1, {
    upgrade(created) {
      for (const name of STORES) created.createObjectStore(name);
    },
    blocking: () => database.close(),
  });
  const transaction = database.transaction(STORES, 'readwrite');
  const claims = transaction.objectStore(CLAIMS);
  const takeClaim = async () => {
    const latest = await claims.openKeyCursor(null, 'prev');
    return Number(await claims.add(true, Number(latest?.key ?? 0) + 1));
  };
  const [claim, copies] = await Promise.all([
    takeClaim(),
    Promise.all(COPIES.map((name) => readAll(transaction.objectStore(name)))),
    transaction.done,
  ]);

  const keys = copies.flatMap((copy) => [...copy.keys()]);
  const found = new Map(keys.map((key) => [key, copies.map((copy) => copy.get(key))]));
  return { found, write: (changes) => write(database, claim, changes) };
}
