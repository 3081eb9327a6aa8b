import * as z from 'zod';
import { BadInput } from '../../engine/core/bad-input.ts';
import { hashText } from '../../engine/core/hash.ts';
import { type Document, documentSchema } from '../../engine/runs/format.ts';

/** A document as it is stored. Being text, it shares nothing with the live state it was taken from. */
const sealedSchema = z.object({ json: z.string(), checksum: z.string() });
export type Sealed = z.infer<typeof sealedSchema>;

export function seal(document: Document): Sealed {
  const json = JSON.stringify(document);
  return { json, checksum: hashText(json) };
}

/** Whatever came out of the database, if it is a sealed document that matches its checksum. */
export function checkSeal(stored: unknown): Sealed {
  const sealed = sealedSchema.safeParse(stored).data;
  if (!sealed || hashText(sealed.json) !== sealed.checksum)
    throw new BadInput('it does not match its checksum');
  return sealed;
}

export function isCopyOf({ json, checksum }: Sealed, stored: unknown): boolean {
  const other = sealedSchema.safeParse(stored).data;
  return other?.checksum === checksum && other.json === json;
}

export function unseal(sealed: Sealed): Document {
  return documentSchema.parse(JSON.parse(sealed.json));
}
