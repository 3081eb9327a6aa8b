// Random content, drawn from the schemas themselves so that a new verb or field is covered as soon as it exists.

import * as z from 'zod';
import { pickOne, rollInt, rollPercent, type Stream } from '../../core/random.ts';
import { arenaKinds } from '../content.ts';
import { shotVerbs } from '../language/shot-verbs.ts';
import { MAX_GENERATIONS } from '../limits.ts';
import { type Data, language } from './content.ts';
import type { Gun, Staging } from './scene.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** With no metadata, no part is named and set aside as a definition. */
const INLINE = { io: 'input', metadata: z.registry() } as const;

const KINDS = arenaKinds(language);
const SCHEMAS = Object.fromEntries(
  Object.entries(KINDS).map(([kind, schema]) => [kind, z.toJSONSchema(schema, INLINE)]),
);

/** Every list has the same two names, so any id is found, and entries often make themselves. */
const IDS = ['test:a', 'test:b'];
const TAGS = ['fire', 'ice'];
/** The defaults of the scene serve for these. */
const LEFT_OUT = ['id', 'name', 'formerIds', 'text'];

/** A bound half of the time, and otherwise something of a size that lets play go on. */
function numberFor(stream: Stream, { type, minimum = 0, maximum = 0 }: Schema): number {
  const modest = Math.min(maximum, Math.max(minimum, rollInt(stream, 1, 400) / pickOne(stream, [1, 7, 300])));
  return pickOne(stream, [
    minimum,
    maximum,
    ...Array(2).fill(type === 'integer' ? Math.ceil(modest) : modest),
  ]);
}

function objectFor(stream: Stream, { properties = {}, required = [] }: Schema): Data {
  // Conditions are few, or no rule would ever get past them.
  const percent = 'unlessTag' in properties ? 5 : 55;
  const isWanted = (key: string) => required.includes(key) || rollPercent(stream, percent);
  const keys = Object.keys(properties).filter((key) => !LEFT_OUT.includes(key) && isWanted(key));
  const data = Object.fromEntries(keys.map((key) => [key, valueFor(stream, properties[key] as Schema)]));
  // These two refinements are beyond what a JSON Schema says.
  if ('stat' in data) {
    const amount = valueFor(stream, properties.add as Schema);
    return { stat: data.stat, if: data.if, [pickOne(stream, ['add', 'increase', 'multiply'])]: amount };
  }
  if (!('actions' in data && 'on' in data)) return data;
  const isPulse = data.on === 'pulse' || rollPercent(stream, 25);
  return isPulse ? { on: 'pulse', every: 0.1, actions: data.actions } : { ...data, every: undefined };
}

function valueFor(stream: Stream, schema: Schema): unknown {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return valueFor(stream, pickOne(stream, options));
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return pickOne(stream, schema.enum);
  if (schema.type === 'boolean') return rollPercent(stream, 50);
  if (schema.type === 'string') return pickOne(stream, schema.pattern?.includes(':') ? IDS : TAGS);
  if (schema.type === 'object') return objectFor(stream, schema);
  if (schema.type !== 'array') return numberFor(stream, schema);
  const length = rollInt(stream, 1, Math.min(3, schema.maxItems ?? 3));
  return Array.from({ length }, () => valueFor(stream, schema.items as Schema));
}

const SHOT_TRIGGERS = ['start', 'pulse', 'hit', 'kill', 'bounce', 'end'];
const ACTION = z.toJSONSchema(language.actionsField, INLINE).items as Schema;
const SHOT_ACTIONS = (ACTION.oneOf ?? ACTION.anyOf ?? []).filter(({ properties }) => {
  return String((properties?.do as Schema | undefined)?.const) in shotVerbs;
});

/** Drawn from the whole language, a rule would seldom be one that a shot sets off, or that acts on it. */
function randomSpell(stream: Stream): Data {
  const operations = valueFor(stream, SCHEMAS.shots?.properties?.operations as Schema) as Data[];
  const rules = Array.from({ length: rollInt(stream, 1, 3) }, () => {
    const on = pickOne(stream, SHOT_TRIGGERS);
    const actions = [pickOne(stream, SHOT_ACTIONS), ACTION].map((schema) => valueFor(stream, schema));
    return { on, every: on === 'pulse' ? 0.1 : undefined, actions };
  });
  return { operations: operations.map((operation) => ({ ...operation, tag: undefined })), rules };
}

const SPELLS = ['a', 'b', 'c', 'd'];

/** For a random staging. Its payloads may go as deep as a save allows. */
export function randomGun(stream: Stream, depth = 0): Gun {
  const casts = depth < MAX_GENERATIONS && rollPercent(stream, 75);
  return {
    shot: pickOne(stream, ['a', 'b']),
    spells: Array.from({ length: rollInt(stream, 0, 6) }, () => pickOne(stream, SPELLS)),
    payload: casts ? [randomGun(stream, depth + 1)] : [],
  };
}

export function randomStaging(stream: Stream): Staging {
  const entry = (kind: string) => objectFor(stream, SCHEMAS[kind] as Schema);
  const pair = (kind: string) => ({ a: entry(kind), b: entry(kind) });
  const { rules, modifiers, operations } = entry('allies');
  return {
    room: '.#......a.\n.@...#....\n...~.#..b.\n.^........\n..a....#..',
    hero: { health: 9999.5, rules, modifiers, operations },
    rank: rollInt(stream, 0, 4),
    enemies: pair('enemies'),
    statuses: pair('statuses'),
    zones: pair('zones'),
    shots: pair('shots'),
    spells: Object.fromEntries(SPELLS.map((name) => [name, randomSpell(stream)])),
    waves: [['a', 'b', 'b']],
  };
}
