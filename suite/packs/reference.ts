// The modding guide's reference: a game's JSON Schema, as tables.

import { markdownTable } from 'markdown-table';
import type { JsonSchema } from './json-schema.ts';

const code = (value: unknown) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;

function definitionIn(schema: JsonSchema): string | undefined {
  return (schema.$ref ?? schema.allOf?.[0]?.$ref)?.split('/').at(-1);
}

function alternativesIn(schema: JsonSchema): JsonSchema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(alternativesIn) ?? [schema];
}

function span(least: number | undefined, most: number | undefined): string {
  return least === most ? `${most}` : least ? `${least} to ${most}` : `up to ${most}`;
}

function typeOf(schema: JsonSchema): string {
  const definition = definitionIn(schema);
  if (definition) return `[${definition}](#part-${definition})`;
  const alternatives = alternativesIn(schema);
  if (alternatives.length > 1) {
    const [first, second, ...rest] = alternatives;
    const isByRank = second.type === 'array' && typeOf(second.items) === typeOf(first);
    return (isByRank ? [`${typeOf(first)}, by rank`, ...rest.map(typeOf)] : alternatives.map(typeOf)).join(
      '; or ',
    );
  }
  if (schema.enum ?? schema.const) return (schema.enum ?? [schema.const]).map(code).join(', ');
  const { type, minimum, exclusiveMinimum, maximum, items, pattern } = schema;
  if (type === 'integer' || type === 'number')
    return `${type === 'integer' ? 'whole, ' : ''}${minimum ?? `over ${exclusiveMinimum},`} to ${maximum}`;
  if (type === 'array') {
    const count = Array.isArray(items) ? items.length : span(schema.minItems, schema.maxItems);
    return `list of ${count}: ${typeOf([items].flat()[0])}`;
  }
  if (type === 'string') return pattern?.includes('+:[') ? 'id' : 'text';
  return type === 'boolean' ? '`true`, `false`' : String(type);
}

/** A field of an object inside the entry is written `outer.inner`, and one of each item of a list `list[].inner`. */
function rowsOf(schema: JsonSchema, prefix = ''): string[][] {
  if (schema.type === 'array' && !Array.isArray(schema.items))
    return rowsOf(schema.items, prefix.replace(/\.$/, '[].'));
  if (schema.anyOf) return schema.anyOf.flatMap((alternative) => rowsOf(alternative, prefix));
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    const isOptional = !schema.required?.includes(name);
    const leftOut =
      'default' in field && field.default !== ''
        ? code(field.default)
        : isOptional
          ? 'optional'
          : '**needed**';
    return [
      [code(prefix + name), typeOf(field), leftOut, field.description],
      ...rowsOf(field, `${prefix}${name}.`),
    ];
  });
}

function table(rows: string[][]): string[] {
  return rows.length > 0
    ? [markdownTable([['Field', 'Holds', 'Default', 'Meaning'], ...rows], { alignDelimiters: false })]
    : [];
}

/** What all of a union's variants share is listed once. */
function blocksOf(schema: JsonSchema): string[] {
  if (!schema.oneOf) return table(rowsOf(schema));
  const everyVariant = schema.oneOf.map((variant) => rowsOf(variant));
  const isShared = (row: string[]) =>
    everyVariant.every((rows) => rows.some((other) => other.join() === row.join()));
  const variants = schema.oneOf.flatMap((variant, index) => {
    const [key, { const: word, description }] = Object.entries(variant.properties).find(
      ([, field]) => field.const,
    );
    const own = everyVariant[index].filter((row) => !isShared(row) && row[0] !== code(key));
    return [`### \`"${key}": "${word}"\``, description, ...table(own)];
  });
  return [...table(everyVariant[0].filter(isShared)), ...variants];
}

export function referenceOf(game: string, kinds: readonly string[], schema: JsonSchema): string {
  const heading = Object.entries(schema.properties).filter(([name]) => !kinds.includes(name));
  const blocks = [
    `# Reference: \`${game}\` packs`,
    `Made from [the schema](../../schemas/${game}.schema.json) by \`npm run schemas\`. Start with [the modding guide](../modding.md).
A number that is _by rank_ may also be a list, with one for each [rank](../effects.md#ranks-amounts-and-tags).`,
    ...table(rowsOf({ properties: Object.fromEntries(heading) })),
    `Its lists are ${kinds.map((kind) => `[${kind}](#${kind})`).join(', ')}.`,
    ...kinds.flatMap((kind) => [
      `## ${kind}`,
      schema.properties[kind].description,
      ...blocksOf(schema.properties[kind].items),
    ]),
    ...Object.entries(schema.definitions).flatMap(([name, part]) => [
      `## Part: ${name}`,
      part.description,
      ...blocksOf(part),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
