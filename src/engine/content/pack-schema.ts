// The shape of a pack, as it is typed, and of a bundle, as runs carry it.

import * as z from 'zod';
import type { Bundle } from '../core/content.ts';
import type { Entry } from './fields.ts';

export const MAX_ENTRIES_OF_A_KIND = 500;
export const MAX_PICTURES = 128;
export const MAX_PACKS = 20;
const MAX_LENDERS = 10;
export const MAX_NAME_LENGTH = 60;

export type Kinds = Record<string, z.ZodType<Entry>>;
export type Lists = Record<string, Entry[]>;

export const bundleSchema: z.ZodType<Bundle> = z.record(z.string(), z.array(z.unknown()));

const packName = z.string().min(1).max(MAX_NAME_LENGTH);
const pictureName = z
  .string()
  .regex(
    /^[A-Za-z0-9][A-Za-z0-9:._-]{0,79}$/,
    'expected a name of plain letters and digits, like "mypack:war-axe"',
  );

function listOf(entrySchema: z.ZodType<Entry>) {
  return z
    .array(entrySchema)
    .max(MAX_ENTRIES_OF_A_KIND)
    .default([])
    .superRefine((entries, context) => {
      const seen = new Set<string>();
      entries.forEach(({ id }, index) => {
        if (seen.has(id))
          context.addIssue({ code: 'custom', path: [index, 'id'], message: `"${id}" is used twice` });
        seen.add(id);
      });
    })
    .describe(entrySchema.description ?? '');
}

function listsOf(kinds: Kinds) {
  return Object.fromEntries(Object.entries(kinds).map(([kind, schema]) => [kind, listOf(schema)]));
}

export interface PackData {
  $schema?: string;
  game?: string;
  name?: string;
  about: string;
  art: Record<string, string>;
}

export function packSchemaOf(game: string, kinds: Kinds) {
  const schema = z.strictObject({
    $schema: z.string().max(1000).optional().describe("Where an editor finds this game's JSON Schema."),
    game: z.literal(game).optional().describe('The game that the pack is for.'),
    name: packName
      .optional()
      .describe("Labels the pack, and runs played with it. Left out, it is the file's name."),
    about: z.string().max(500).default('').describe('What the pack does, for the list of packs.'),
    art: z
      .record(pictureName, z.string())
      .default({})
      .describe(
        'Pictures, as SVG text by name. An entry uses one by giving its name as a sprite or an icon.',
      ),
    ...listsOf(kinds),
  });
  return schema as z.ZodType as z.ZodType<PackData & Lists>;
}

export interface Additions {
  packs: string[];
  art: { id: string; svg: string }[];
  /** Other games' lists, which only those games can check. */
  borrowed: { id: string; lists: Bundle }[];
}

export function wholeSchemaOf(kinds: Kinds) {
  const schema = z.strictObject({
    packs: z.array(packName).max(MAX_PACKS).default([]),
    art: z
      .array(z.strictObject({ id: pictureName, svg: z.string() }))
      .max(MAX_PICTURES)
      .default([]),
    borrowed: z
      .array(z.strictObject({ id: z.string(), lists: bundleSchema }))
      .max(MAX_LENDERS)
      .default([]),
    ...listsOf(kinds),
  });
  return schema as z.ZodType as z.ZodType<Additions & Lists>;
}

/** The bundle in the form of a pack, which would make the same content again. */
export function packFrom({ packs: _names, borrowed: _lent, art, ...lists }: Bundle): Record<string, unknown> {
  const pictures = (art ?? []) as Additions['art'];
  return { ...lists, ...(art && { art: Object.fromEntries(pictures.map(({ id, svg }) => [id, svg])) }) };
}
