import * as z from 'zod';
import { parseAs } from '../core/bad-input.ts';
import type { Bundle, ContentModel, LoadedContent, PackSource, PackSummary } from '../core/content.ts';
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
  const kinds = Object.keys(definition.kinds);
  const lists = Object.fromEntries(Object.entries(definition.kinds).map(([kind, of]) => [kind, listOf(of)]));
  const packSchema = z.strictObject({
    $schema: z.string().optional(),
    game: z.string().optional(),
    name: z.string().min(1).max(60).optional(),
    about: z.string().max(500).default(''),
    art: z.record(z.string(), z.string()).default({}),
    ...lists,
  });
  const wholeSchema = z.strictObject({
    packs: z.array(z.string()).default([]),
    art: z.array(z.strictObject({ id: z.string(), svg: z.string() })).default([]),
    ...lists,
  });

  function read(source: PackSource) {
    const { $schema, game, name, about, art, ...entries } = parsePack(packSchema, source);
    const stem = source.name.replace(/^.*[/\\]|\.[^.]*$/g, '');
    return { name: name ?? stem, about, art, entries: entries as Record<string, Entry[]> };
  }

  function fromBundle(bundle: Bundle): LoadedContent<Content> {
    const { packs, art, ...entries } = parseAs(wholeSchema, bundle, 'the content');
    const catalogues = Object.fromEntries(
      Object.entries(entries as Record<string, Entry[]>).map(([kind, list]) => [
        kind,
        new Catalogue(kind, list),
      ]),
    );
    // The bundle is hashed as it came, so a default that a later schema adds cannot rename old content.
    const hash = hashData(bundle);
    const content = definition.link(catalogues as Catalogues<K>);
    const modded = !definition.shippedHashes.includes(hash);
    return { content, bundle, hash, modded, packs, art: new Map(art.map(({ id, svg }) => [id, svg])) };
  }

  function load(extraPacks: readonly PackSource[] = []): LoadedContent<Content> {
    const extras = extraPacks.map(read);
    const packs = [...definition.packs.map(read), ...extras].map(({ entries }) => entries);
    const art = [...new Map(extras.flatMap((pack) => Object.entries(pack.art)))];
    return fromBundle({
      ...Object.fromEntries(kinds.map((kind) => [kind, mergeKind(packs, kind)])),
      ...(extras.length > 0 && { packs: extras.map(({ name }) => name) }),
      ...(art.length > 0 && { art: art.map(([id, svg]) => ({ id, svg })) }),
    });
  }

  function inspect(source: PackSource, earlierPacks: readonly PackSource[] = []): PackSummary {
    load([...earlierPacks, source]);
    const before = [...definition.packs, ...earlierPacks].map((earlier) => read(earlier).entries);
    const { name, about, entries } = read(source);
    const named = kinds.flatMap((kind) => (entries[kind] ?? []).map(({ id, name }) => ({ kind, id, name })));
    const replaced = named.filter(({ kind, id }) => mergeKind(before, kind).some((entry) => entry.id === id));
    return { name, about, added: named.filter((entry) => !replaced.includes(entry)), replaced, warnings: [] };
  }

  return { load, inspect, fromBundle };
}
