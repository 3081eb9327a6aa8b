// What can be told of a pack from its own text, which is far quicker than loading it.

import * as z from 'zod';
import { locateJson } from '../../engine/content/pack.ts';
import { stemOf } from '../../engine/content/read-pack.ts';
import type { EntryName, PackSource } from '../../engine/core/content.ts';

const PICTURE_FIELDS = ['sprite', 'icon', 'portrait', 'hanging', 'look'];

const headingSchema = z.looseObject({
  name: z.string().optional().catch(undefined),
  about: z.string().catch(''),
  art: z.record(z.string(), z.string()).catch({}),
});
const listSchema = z.array(z.looseObject({ id: z.string(), name: z.string() })).catch([]);
const fieldsSchema = z.record(z.string(), z.unknown()).catch({});

export interface GlancedEntry extends EntryName {
  /** The names that its picture may have, the likeliest first. */
  pictureNames: string[];
}

export interface Glance {
  name: string;
  about: string;
  /** SVG text by name. */
  art: ReadonlyMap<string, string>;
  entries: GlancedEntry[];
}

function pictureNamesOf(entry: { id: string }): string[] {
  const parts = [entry, ...Object.values(entry)].map((part) => fieldsSchema.parse(part));
  const named = parts.flatMap((part) => PICTURE_FIELDS.map((field) => part[field]));
  return [...named.filter((name) => typeof name === 'string'), entry.id, entry.id.replace(/^.*:/, '')];
}

function jsonOf(source: PackSource): unknown {
  try {
    return locateJson(source).value;
  } catch {
    return {};
  }
}

/** It takes what it can from a bad pack, and leaves the refusing to the loader. */
export function glanceAt(source: PackSource): Glance {
  const { name, about, art, ...lists } = headingSchema.parse(fieldsSchema.parse(jsonOf(source)));
  return {
    name: name ?? stemOf(source.name),
    about,
    art: new Map(Object.entries(art)),
    entries: Object.entries(lists).flatMap(([kind, list]) =>
      listSchema
        .parse(list)
        .map((entry) => ({ kind, id: entry.id, name: entry.name, pictureNames: pictureNamesOf(entry) })),
    ),
  };
}
