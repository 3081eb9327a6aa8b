import * as z from 'zod';
import { BadInput } from '../../engine/core/bad-input.ts';
import { EDITED, readFile, writeFile } from '../../engine/runs/file.ts';
import { type Document, defineFormat, documentSchema } from '../../engine/runs/format.ts';
import type { Vault } from './vault.ts';

/** Every stored document, each with its own version, by key. */
const archiveFormat = defineFormat('export', z.object({ documents: z.record(z.string(), documentSchema) }));

export function exportAll(vault: Vault): Uint8Array<ArrayBuffer> {
  return writeFile(archiveFormat, { documents: vault.documents() });
}

/** Checks the whole of an export before any of it is used. Throws `BadInput`. */
export function readExport(vault: Vault, bytes: Uint8Array): Record<string, Document> {
  const { data, intact } = readFile(archiveFormat, bytes);
  if (!intact) throw new BadInput(EDITED);
  for (const document of Object.values(data.documents)) vault.check(document);
  if (vault.holdsNewerData) {
    throw new BadInput('it would overwrite data that a newer Fivefold saved in this browser');
  }
  return data.documents;
}
