import * as z from 'zod';
import { parseAs } from '../core/bad-input.ts';
import type { Bundle, ContentModel, LoadedContent, PackSource } from '../core/content.ts';
import { hashData } from '../core/hash.ts';
import { Catalogue } from './catalogue.ts';
import type { Entry } from './fields.ts';
import { parsePack } from './pack.ts';

const MAX_ENTRIES_OF_A_KIND = 2000;

export const bundleSchema: z.ZodType<Bundle> = z.record(z.string(), z.array(z.unknown()));

type Kinds = Record<string, z.ZodType<Entry>>;
export type Catalogues<K extends Kinds> = { [Kind in keyof K]: Catalogue<z.output<K[Kind]>> };

interface ContentDefinition<K extends Kinds, Content> {
  kinds: K;
  packs: readonly PackSource[];
  shippedHashes: readonly string[];
  /** Checks what spans entries, and builds the look-ups that the rules use. Throws `BadInput`. */
  link(catalogues: Catalogues<K>): Content;
}

function listOf(entrySchema: z.ZodType<Entry>) {
  const list = z.array(entrySchema).max(MAX_ENTRIES_OF_A_KIND);
  return list.default([]).superRefine((entries, context) => {
    const seen = new Set<string>();
    entries.forEach(({ id }, index) => {
      if (seen.has(id))
        context.addIssue({ code: 'custom', path: [index, 'id'], message: `"${id}" is used twice` });
      seen.add(id);
    });
  });
}

/** A later entry takes the place of an earlier one with its id, so replacing one reorders nothing. */
function mergeKind(packs: Record<string, Entry[]>[], kind: string): Entry[] {
  const entries = packs.flatMap((pack) => pack[kind] ?? []);
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
}

export function defineContent<K extends Kinds, Content>(
  definition: ContentDefinition<K, Content>,
): ContentModel<Content> {
  const kinds = Object.entries(definition.kinds);
  const packSchema = z.strictObject(
    Object.fromEntries(kinds.map(([kind, schema]) => [kind, listOf(schema)])),
  );

  function fromBundle(bundle: Bundle): LoadedContent<Content> {
    const lists = Object.entries(parseAs(packSchema, bundle, 'the content'));
    const catalogues = Object.fromEntries(lists.map(([kind, list]) => [kind, new Catalogue(kind, list)]));
    // The bundle is hashed as it came, so a default that a later schema adds cannot rename old content.
    const hash = hashData(bundle);
    const content = definition.link(catalogues as Catalogues<K>);
    const modded = !definition.shippedHashes.includes(hash);
    return { content, bundle, hash, modded, packs: [], art: new Map() };
  }

  function load(extraPacks: readonly PackSource[] = []): LoadedContent<Content> {
    const packs = [...definition.packs, ...extraPacks].map((source) => parsePack(packSchema, source));
    return fromBundle(Object.fromEntries(kinds.map(([kind]) => [kind, mergeKind(packs, kind)])));
  }

  return { load, fromBundle };
}
