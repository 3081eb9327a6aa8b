// Makes packs out of a game's own content, with values pushed to the ends of what its schemas allow, and past them.

import * as z from 'zod';
import { roleOf } from '../../src/engine/content/directory.ts';
import {
  alternativesOf,
  type Part,
  partsIn,
  unwrapped,
  wordsOf,
} from '../../src/engine/content/schema-tree.ts';
import type { ContentModel } from '../../src/engine/core/content.ts';
import { pickOne, rollInt, rollPercent, type Stream } from '../../src/engine/core/random.ts';

type Schema = z.core.$ZodType;

/** Changing these only makes a pack that is refused. */
const LEFT_ALONE = ['id', 'name', 'formerIds', 'text'];
const TAGS = ['throw', 'weapon', 'fire'];
const LONGEST_LIST = 60;

interface Dice {
  stream: Stream;
  model: ContentModel<unknown>;
  /** Most ids are drawn from those of the pack's own entries, so that they name, make and summon one another. */
  ownIds: string[];
  namesByField: Map<Schema, string[]>;
}

function nameFor({ stream, model, ownIds, namesByField }: Dice, field: Schema): string {
  const names = namesByField.get(field) ?? model.namesFor(field);
  namesByField.set(field, names);
  const own = names.filter((name) => ownIds.includes(name));
  return pickOne(
    stream,
    [own, own, names].find((list) => list.length > 0 && rollPercent(stream, 70)) ??
      (names.length > 0 ? names : TAGS),
  );
}

function numberFor({ stream }: Dice, { minValue, maxValue }: z.ZodNumber): number {
  const ends = [
    minValue,
    maxValue,
    Math.min(maxValue, Math.max(minValue, 0)),
    Math.min(maxValue, Math.max(minValue, 1)),
  ];
  return rollPercent(stream, 1)
    ? pickOne(stream, [minValue - 1, maxValue + 1])
    : pickOne(stream, [...ends, maxValue]);
}

function lengthFor({ stream }: Dice, list: z.ZodArray): number {
  const bounds = list.def.checks?.map(({ _zod: { def } }) => def) ?? [];
  const least = bounds.find((def) => def.check === 'min_length')?.minimum ?? 0;
  const most = bounds.find((def) => def.check === 'max_length')?.maximum ?? 3;
  const exact = bounds.find((def) => def.check === 'length_equals')?.length;
  return exact ?? pickOne(stream, [least, Math.max(least, 1), Math.min(most, LONGEST_LIST)]);
}

/** Mends what refinements would refuse, or most packs would never be played. */
function mended(dice: Dice, data: Record<string, unknown>) {
  if ('min' in data) return { min: Math.min(data.min, data.max), max: Math.max(data.min, data.max) };
  if ('stat' in data) {
    const amount = data.add ?? data.increase ?? data.multiply ?? 0;
    return { stat: data.stat, [pickOne(dice.stream, ['add', 'increase', 'multiply'])]: amount };
  }
  if (!('on' in data && 'actions' in data)) return data;
  const on = rollPercent(dice.stream, 50)
    ? pickOne(dice.stream, ['pulse', 'hit', 'hurt', 'die', 'start'])
    : data.on;
  return { on, actions: data.actions, ...(on === 'pulse' && { every: 0.1 }) };
}

function invented(dice: Dice, field: Schema): unknown {
  const { stream } = dice;
  const schema = pickOne(stream, alternativesOf(field));
  if (schema instanceof z.ZodNumber) return numberFor(dice, schema);
  if (schema instanceof z.ZodBoolean) return rollPercent(stream, 50);
  if (schema instanceof z.ZodString) return nameFor(dice, schema);
  if (schema instanceof z.ZodArray)
    return Array.from({ length: lengthFor(dice, schema) }, () => invented(dice, schema.element));
  if (!(schema instanceof z.ZodObject))
    return wordsOf(schema).length > 0 ? pickOne(stream, wordsOf(schema)) : undefined;
  const fields = Object.entries(schema.shape).filter(
    ([, inner]) => inner._zod.optin === undefined || rollPercent(stream, 40),
  );
  return mended(dice, Object.fromEntries(fields.map(([key, inner]) => [key, invented(dice, inner)])));
}

/** Solid, flooded, all hazards, or a comb of corridors one tile wide. */
function rowsFor({ stream }: Dice, rows: string[]): string[] {
  const [wall, ground] = [pickOne(stream, ['#', '~']), pickOne(stream, ['.', '.', '^'])];
  const [middleRow, middleColumn] = [Math.floor(rows.length / 2), Math.floor(rows[0].length / 2)];
  const isOpen = pickOne(stream, [
    () => false,
    () => true,
    (row) => row === 0,
    (row, column) => row === 0 || row === middleRow || column === middleColumn,
    (row, column) => row === 0 || row === middleRow || (column - middleColumn) % 2 === 0,
  ]);
  return rows.map((marks, row) =>
    [...marks].map((_, column) => (row === 0 ? '.' : isOpen(row, column) ? ground : wall)).join(''),
  );
}

function replacement(dice: Dice, { schema, value, path }: Part): unknown {
  const bare = unwrapped(schema);
  // Most other texts are colours.
  if (typeof value === 'string' && bare instanceof z.ZodString && !roleOf(bare)) return value;
  if (path.at(-1) === 'rows') return rowsFor(dice, value);
  const repeats =
    Array.isArray(value) && value.length > 0 && bare instanceof z.ZodArray && rollPercent(dice.stream, 40);
  if (repeats)
    return Array.from({ length: lengthFor(dice, bare) }, (_, at) =>
      structuredClone(value[at % value.length]),
    );
  return invented(dice, schema) ?? value;
}

function put(entry: unknown, path: Part['path'], value: unknown): void {
  const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key], entry);
  if (typeof holder === 'object' && holder !== null && path.at(-1) in holder)
    holder[path.at(-1)] = structuredClone(value);
}

/** One field of one entry is changed or, half of the time, that field of every entry of its kind. */
function mutate(dice: Dice, kind: string, entries: Record<string, unknown>[]): Record<string, unknown>[] {
  const { stream, model } = dice;
  const chosen = pickOne(stream, entries.slice(0, rollPercent(stream, 70) ? 3 : undefined));
  dice.ownIds.push(chosen.id);
  const schema = unwrapped(model.packSchema.shape[kind]).element;
  const parts = [...partsIn({ schema, value: chosen, path: [] })].filter(
    ({ path }) =>
      path.length > 0 &&
      !LEFT_ALONE.includes(path[0]) &&
      !['do', 'op', 'kind', 'min', 'max'].includes(path.at(-1)) &&
      !(path[0] === 'rows' && path.length > 1),
  );
  const effects = parts.filter(({ path }) =>
    ['rules', 'modifiers', 'actions', 'operations', 'rows'].includes(path.at(-1)),
  );
  const shallow = parts.filter(({ path }) => path.length === 1);
  const part = pickOne(
    stream,
    pickOne(
      stream,
      [effects, shallow, parts].filter(({ length }) => length > 0),
    ),
  );
  const value = replacement(dice, part);
  const changed = rollPercent(stream, 50) ? entries : [chosen];
  for (const entry of changed) {
    put(entry, part.path, value);
    // Its own wording names figures that may no longer be there.
    delete entry.text;
  }
  return changed;
}

export function extremePacks(model: ContentModel<unknown>) {
  const { bundle } = model.load();
  const namesByField = new Map();
  const kinds = model.kinds.filter((kind) => bundle[kind].length > 0);
  // What is always in play is changed most often.
  const weighted = [
    ...kinds,
    ...['allies', 'characters', 'enemies', 'enemies', 'shots'].filter((kind) => kinds.includes(kind)),
  ];
  return (stream: Stream): string => {
    const dice = { stream, model, ownIds: [], namesByField };
    const lists = {};
    const changed = {};
    for (let left = rollInt(stream, 1, 6); left > 0; left--) {
      const kind = pickOne(stream, weighted);
      lists[kind] ??= structuredClone(bundle[kind]);
      changed[kind] = [...new Set([...(changed[kind] ?? []), ...mutate(dice, kind, lists[kind])])];
    }
    return JSON.stringify(changed);
  };
}
