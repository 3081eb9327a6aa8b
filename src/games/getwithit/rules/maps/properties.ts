// Custom properties. One typed without the project file is text, whatever it holds, so text is read as any type.

import { BadInput } from '../../../../engine/core/bad-input.ts';
import { findName, quoted, suggestion } from './names.ts';
import type { TiledProperty } from './tiled-schema.ts';

export interface Property<Value> {
  /** Tiled does not save a property that has its class's default, so this must match the project file's. */
  fallback: Value;
  expected: string;
  /** Gives nothing for a value that will not do. */
  read(text: string): Value | undefined;
}

export type PropertyTable<Values> = { [Name in keyof Values]: Property<Values[Name]> };

export const anyText: Property<string> = { fallback: '', expected: 'text', read: (text) => text };

export function textLike(pattern: RegExp, expected: string, fallback = ''): Property<string> {
  return { fallback, expected, read: (text) => (pattern.test(text) ? text : undefined) };
}

export function amount(unit: string, min: number, max: number, fallback: number): Property<number> {
  return {
    fallback,
    expected: `a number of ${unit} from ${min} to ${max}`,
    read: (text) => (Number(text) >= min && Number(text) <= max ? Number(text) + 0 : undefined),
  };
}

/** The first is the default. */
export function oneOf<const Name extends string>(names: readonly [Name, ...Name[]]): Property<Name> {
  return {
    fallback: names[0],
    expected: `one of ${names.join(', ')}`,
    read: (text) => findName(text, names),
  };
}

export const flag: Property<boolean> = {
  fallback: false,
  expected: 'true or false',
  read: (text) => [false, true].find((value) => String(value) === text.toLowerCase()),
};

/** A blank property has its default, and of two with one name the later counts. */
export function readProperties<Values>(
  table: PropertyTable<Values>,
  saved: readonly TiledProperty[],
  warn: (warning: string) => void,
): Values {
  const properties = new Map(Object.entries<Property<unknown>>(table));
  const names = [...properties.keys()];
  const values = new Map([...properties].map(([name, { fallback }]) => [name, fallback]));
  for (const { name: typed, value } of saved) {
    const name = findName(typed, names) ?? '';
    const property = properties.get(name);
    if (!property) {
      warn(`the property ${quoted(typed)} is unknown, and is ignored. ${suggestion(typed, names)}`);
      continue;
    }
    const isPlain = typeof value !== 'object' || value === null;
    const text = isPlain ? String(value ?? '').trim() : JSON.stringify(value);
    const read = text === '' ? property.fallback : property.read(text);
    if (read === undefined || !isPlain) {
      throw new BadInput(`expected its property "${name}" to be ${property.expected}, not ${quoted(text)}`);
    }
    values.set(name, read);
  }
  return Object.fromEntries(values) as Values;
}
