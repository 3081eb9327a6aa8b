// Each reads a file as the app does, and throws `BadInput` to refuse it.

import { Catalogue } from '../../src/engine/content/catalogue.ts';
import { BadInput } from '../../src/engine/core/bad-input.ts';
import { EDITED, readFile } from '../../src/engine/runs/file.ts';
import { replayFormat } from '../../src/engine/runs/replay.ts';
import { crawler } from '../../src/games/crawler/rules/game.ts';
import { readMap } from '../../src/games/getwithit/rules/maps/read-map.ts';
import { rowFromCode } from '../../src/games/spelltanks/rules/gun/link.ts';
import { readExport } from '../../src/platform/storage/archive.ts';
import { RUN_FORMATS } from '../../src/platform/storage/run-store.ts';
import { Vault } from '../../src/platform/storage/vault.ts';

export const READERS = {
  replay(bytes: Buffer) {
    if (!readFile(replayFormat, bytes).intact) throw new BadInput(EDITED);
  },
  export: (bytes: Buffer) => readExport(new Vault(RUN_FORMATS, () => {}), bytes),
  pack: (bytes: Buffer) => crawler.content.inspect({ name: 'pack.json', text: bytes.toString() }),
  map: (bytes: Buffer) => readMap({ name: 'map.tmj', text: bytes.toString() }),
  link: (bytes: Buffer) => rowFromCode(new Catalogue('parts', []), bytes.toString()),
};

export type ReaderName = keyof typeof READERS;
