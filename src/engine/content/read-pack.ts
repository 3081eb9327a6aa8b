import type * as z from 'zod';
import { BadInput, STOP_AT_FIRST_MISTAKE } from '../core/bad-input.ts';
import type { PackSource } from '../core/content.ts';
import { explain, type NamesFor } from './explain.ts';
import { type LocatedJson, locateJson, MAX_PROBLEMS_SHOWN, refusal } from './pack.ts';
import { type Lists, MAX_NAME_LENGTH, MAX_PICTURES, type PackData } from './pack-schema.ts';
import { quoted } from './problems.ts';
import { isRecord } from './schema-tree.ts';
import { type Picture, readPicture } from './svg.ts';

/** Objects, lists, texts and numbers. It bounds the work of checking a pack. */
export const MAX_VALUES = 150_000;
/** Describing every mistake of a larger pack could take seconds, so it is told them one at a time. */
const MOST_VALUES_FULLY_EXPLAINED = 20_000;

/** A pack that has passed its schema. */
export interface Pack {
  name: string;
  about: string;
  art: Map<string, Picture & { source: string }>;
  lists: Lists;
  json: LocatedJson;
}

export function valuesIn(value: unknown): number {
  let count = 1;
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) count += valuesIn(part);
  return count;
}

function parse<Value>(schema: z.ZodType<Value>, json: LocatedJson, namesFor: NamesFor): Value {
  const size = valuesIn(json.value);
  if (size > MAX_VALUES) throw new BadInput(`${json.name}: it holds more than ${MAX_VALUES} values`);
  const isLarge = size > MOST_VALUES_FULLY_EXPLAINED;
  const result = schema.safeParse(json.value, isLarge ? STOP_AT_FIRST_MISTAKE : undefined);
  if (result.success) return result.data;
  const root = { schema, value: json.value, path: [] };
  const issues = result.error.issues.slice(0, 2 * MAX_PROBLEMS_SHOWN);
  const problems = issues.flatMap((issue) => explain(root, issue, namesFor));
  throw refusal(json, problems.length > 0 ? problems : issues);
}

function readArt(json: LocatedJson, art: PackData['art']): Pack['art'] {
  const sources = Object.entries(art);
  if (sources.length > MAX_PICTURES) {
    const message = `expected at most ${MAX_PICTURES} pictures, not ${sources.length}`;
    throw refusal(json, [{ path: ['art'], message }]);
  }
  return new Map(
    sources.map(([id, source]) => {
      try {
        return [id, { ...readPicture(source), source }];
      } catch (error) {
        throw error instanceof BadInput
          ? refusal(json, [{ path: ['art', id], message: error.message }])
          : error;
      }
    }),
  );
}

export function stemOf(file: string): string {
  const stem = file
    .normalize('NFC')
    .replace(/^.*[/\\]/s, '')
    .replace(/\.jsonc?$/i, '');
  return stem.slice(0, MAX_NAME_LENGTH) || 'Pack';
}

export interface PackFormat {
  game: string;
  schema: z.ZodType<PackData & Lists>;
  namesFor: NamesFor;
}

export function readPack({ game, schema, namesFor }: PackFormat, source: PackSource): Pack {
  const json = locateJson(source);
  const stated = isRecord(json.value) ? json.value.game : undefined;
  // Nothing else that is wrong with another game's pack is worth telling.
  if (typeof stated === 'string' && stated !== game) {
    const message = `expected a pack for "${game}", but this one is for ${quoted(stated)}`;
    throw refusal(json, [{ path: ['game'], message }]);
  }
  const { $schema: _schema, game: _game, name, about, art, ...lists } = parse(schema, json, namesFor);
  return { name: name ?? stemOf(source.name), about, art: readArt(json, art), lists, json };
}
