// Follows a value down through its schema, to know what was expected of each part of it.

import * as z from 'zod';
import type { Path } from './problems.ts';

type Schema = z.core.$ZodType;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Without the layers that only let it be left out. */
export function unwrapped(schema: Schema): Schema {
  const isWrapper =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodNullable;
  return isWrapper ? unwrapped(schema.unwrap()) : schema;
}

/** Every schema that it allows, with unions opened. */
export function alternativesOf(schema: Schema): Schema[] {
  const bare = unwrapped(schema);
  return bare instanceof z.ZodUnion ? bare.options.flatMap(alternativesOf) : [bare];
}

export function fieldsOf(schema: Schema): Readonly<Record<string, Schema>> {
  return schema instanceof z.ZodObject ? schema.shape : {};
}

/** The words that it allows, if it allows only some. */
export function wordsOf(schema: Schema): string[] {
  if (schema instanceof z.ZodEnum) return schema.options.map(String);
  return schema instanceof z.ZodLiteral ? [...schema.values].map(String) : [];
}

/** How well a value suits an alternative: 0 if it is not even of that type. */
function likeness(schema: Schema, value: unknown): number {
  const { type } = schema._zod.def;
  if (Array.isArray(value)) return Number(type === 'array' || type === 'tuple');
  if (!isRecord(value))
    return Number(type === typeof value || (type === 'enum' && typeof value === 'string'));
  const shared = Object.keys(fieldsOf(schema)).filter((key) => Object.hasOwn(value, key));
  return type === 'object' ? 1 + shared.length : 0;
}

/** The alternative that a value was meant to be, valid or not. If none is likely, the union itself. */
export function meantBy(schema: Schema, value: unknown): Schema {
  const bare = unwrapped(schema);
  if (!(bare instanceof z.ZodUnion)) return bare;
  const alternatives = alternativesOf(bare);
  if (bare instanceof z.ZodDiscriminatedUnion) {
    const key = bare.def.discriminator;
    const word = isRecord(value) ? value[key] : undefined;
    const isNamed = (option: Schema) => wordsOf(fieldsOf(option)[key] ?? option).some((it) => it === word);
    return alternatives.find(isNamed) ?? bare;
  }
  const scores = alternatives.map((option) => likeness(option, value));
  const best = Math.max(...scores);
  return (best > 0 && alternatives[scores.indexOf(best)]) || bare;
}

function partOf(schema: Schema, key: PropertyKey): Schema | undefined {
  if (schema instanceof z.ZodArray) return schema.element;
  if (schema instanceof z.ZodTuple) return schema.def.items[Number(key)];
  if (schema instanceof z.ZodRecord) return schema.valueType;
  return Object.hasOwn(fieldsOf(schema), key) ? fieldsOf(schema)[String(key)] : undefined;
}

/** A value, and the schema that it was written for. */
export interface Part {
  schema: Schema;
  value: unknown;
  path: Path;
}

function stepInto({ schema, value, path }: Part, key: PropertyKey): Part | undefined {
  const inner = partOf(meantBy(schema, value), key);
  const holds = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
  return inner && { schema: inner, value: holds ? Reflect.get(value, key) : undefined, path: [...path, key] };
}

export function partAt(root: Part, path: Path): Part | undefined {
  return path.reduce<Part | undefined>((part, key) => part && stepInto(part, key), root);
}

/** It, and everything in it. */
export function* partsIn(part: Part): Generator<Part> {
  yield part;
  const { value } = part;
  if (typeof value !== 'object' || value === null) return;
  const settled = { ...part, schema: meantBy(part.schema, value) };
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const inner = stepInto(settled, key);
    if (inner) yield* partsIn(inner);
  }
}
