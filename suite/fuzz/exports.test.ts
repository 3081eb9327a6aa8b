import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { hashData } from '../../src/engine/core/hash.ts';
import { sampleOrFull } from '../../src/engine/testing/counts.ts';
import { readExport } from '../../src/platform/storage/archive.ts';
import type { Disk } from '../../src/platform/storage/disk.ts';
import { packsFormat } from '../../src/platform/storage/packs.ts';
import { lessonsFormat, settingsFormat } from '../../src/platform/storage/preferences.ts';
import { RUN_FORMATS, RunStore, standingIn } from '../../src/platform/storage/run-store.ts';
import { type Trouble, Vault } from '../../src/platform/storage/vault.ts';
import { PROFILE_FORMATS } from '../fixtures/importing.ts';
import { fixtureSets } from '../fixtures/sets.ts';
import { damaged, woundsOf } from './damage.ts';
import { fuzz, fuzzAsync, unlessRefused } from './fuzz.ts';
import { edited, editsOf } from './json-edits.ts';

const [{ read, facts }] = fixtureSets();
const GAMES = Object.keys(facts.games);
const { documents: EVERYTHING } = JSON.parse(gunzipSync(read('export.ffsave')).toString()).data;

/** One game's records and the shared ones. Content is large, and no import looks into it. */
function documentsOf(game: string) {
  const isKept = (key: string) => !GAMES.some((other) => other !== game && key.startsWith(`${other}/`));
  const kept = Object.entries(EVERYTHING).filter(([key]) => isKept(key) && !/\/tape\/[1-9]/.test(key));
  const lean = kept.map(([key, found]) => [key, key.includes('/content/') ? { ...found, data: {} } : found]);
  return Object.fromEntries(lean);
}

function exportOf(documents: unknown): Buffer {
  const data = { documents };
  return Buffer.from(JSON.stringify({ fivefold: 'export', version: 1, data, checksum: hashData(data) }));
}

async function openOn(records: Map<string, unknown>) {
  const troubles: Trouble[] = [];
  const formats = [settingsFormat, lessonsFormat, packsFormat, ...RUN_FORMATS];
  const vault = new Vault(formats, (trouble) => troubles.push(trouble));
  const disk: Disk = {
    found: new Map([...records].map(([key, sealed]) => [key, [sealed, sealed]])),
    async write(changes) {
      for (const [key, sealed] of changes) sealed ? records.set(key, sealed) : records.delete(key);
    },
  };
  await vault.open(async () => disk, PROFILE_FORMATS);
  return { vault, troubles };
}

function lookAtEverything(vault: Vault, game: string): void {
  const store = new RunStore(vault, game);
  standingIn(game, (key, format) => vault.read(key, format));
  store.load();
  for (const run of store.history.runs) unlessRefused(() => store.history.replayOf(run));
}

test.each(GAMES)('%s: an edited export with the right checksum is refused, or imported whole', (game) => {
  const documents = documentsOf(game);
  return fuzzAsync(editsOf(documents), sampleOrFull(10, 2000), async (edits) => {
    const offered = edited(documents, edits);
    const records = new Map();
    const before = await openOn(records);
    await before.vault.write([['old/lessons', documents.lessons]]);
    const accepted = unlessRefused(() => readExport(before.vault, exportOf(offered)));
    if (accepted) await before.vault.replaceAll(accepted);

    const { vault, troubles } = await openOn(records);
    expect(troubles).toEqual([]);
    expect(vault.keys().sort()).toEqual(accepted ? Object.keys(offered).sort() : ['old/lessons']);
    lookAtEverything(vault, game);
  });
});

test('a damaged export is refused, unless it holds the same', async () => {
  const { vault } = await openOn(new Map());
  const documents = documentsOf('crawler');
  const bytes = exportOf(documents);
  for (const file of [bytes, gzipSync(bytes)]) {
    fuzz(woundsOf(file), sampleOrFull(30, 5000), (wounds) => {
      expect(unlessRefused(() => readExport(vault, damaged(file, wounds))) ?? documents).toEqual(documents);
    });
  }
});

test('an export whose kept replay cannot be decoded is refused', async () => {
  const { vault } = await openOn(new Map());
  const offered = edited(documentsOf('crawler'), [{ path: ['crawler/replays/1', 'data'], value: 'ZN==' }]);
  expect(() => readExport(vault, exportOf(offered))).toThrow('a replay in its history is damaged');
});
