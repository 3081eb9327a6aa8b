import { base64 } from '@scure/base';
import * as z from 'zod';
import { BadInput } from '../../engine/core/bad-input.ts';
import { EDITED, readFile, writeFile } from '../../engine/runs/file.ts';
import { type Document, defineFormat, documentSchema, fromDocument } from '../../engine/runs/format.ts';
import { keptReplayFormat } from './history-store.ts';
import type { Vault } from './vault.ts';

/** Every stored document, each with its own version, by key. */
const archiveFormat = defineFormat('export', z.object({ documents: z.record(z.string(), documentSchema) }));

export function exportAll(vault: Vault): Uint8Array<ArrayBuffer> {
  return writeFile(archiveFormat, { documents: vault.documents() });
}

/** The schema lets in padding that the decoder does not. */
function checkKeptReplay(document: Document): void {
  const text = fromDocument(keptReplayFormat, document);
  try {
    base64.decode(text);
  } catch (cause) {
    throw new BadInput('a replay in its history is damaged', { cause });
  }
}

/** Checks the whole of an export before any of it is used. Throws `BadInput`. */
export function readExport(vault: Vault, bytes: Uint8Array): Record<string, Document> {
  const { data, intact } = readFile(archiveFormat, bytes);
  if (!intact) throw new BadInput(EDITED);
  for (const document of Object.values(data.documents)) {
    vault.check(document);
    if (document.fivefold === keptReplayFormat.name) checkKeptReplay(document);
  }
  if (vault.holdsNewerData) {
    throw new BadInput('it would overwrite data that a newer Fivefold saved in this browser');
  }
  return data.documents;
}
