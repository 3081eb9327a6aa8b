import fc from 'fast-check';
import * as z from 'zod';

/** Slots, tiles and counts are small, so most draws stay near the bottom of their range. */
const SMALL_SPAN = 8;

function integerIn(min: number, max: number) {
  const low = Math.max(min, Math.min(-1, max));
  const small = fc.integer({ min: low, max: Math.min(max, low + SMALL_SPAN) });
  return fc.oneof({ arbitrary: small, weight: 3 }, fc.integer({ min, max }));
}

/** Content as a list for each kind. */
type Kinds = Record<string, readonly { id: string }[]>;

/** For fields that hold ids, and are not named after their kind. */
const KINDS_BY_FIELD = {
  course: ['chapters', 'challenges'],
  character: ['characters'],
  type: ['items'],
  points: ['attributes'],
  attachment: ['attachments'],
  level: ['levels'],
};

/** Optional fields that hold a whole document, which chance would never get right. */
const LEFT_OUT = ['map'];

const anyDay = fc
  .date({ min: new Date('1970-01-01'), max: new Date('2999-12-31'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));

/** Text in a field that is named after a kind of content is mostly the id of one of its entries. */
function textFor(field: string, kinds: Kinds) {
  const ids = (KINDS_BY_FIELD[field] ?? [field]).flatMap((kind) => kinds[kind] ?? []).map(({ id }) => id);
  return ids.length > 0
    ? fc.oneof({ arbitrary: fc.constantFrom(...ids), weight: 4 }, fc.string())
    : fc.string();
}

function fromJsonSchema(schema, kinds: Kinds, field = ''): fc.Arbitrary<unknown> {
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return fc.oneof(...alternatives.map((one) => fromJsonSchema(one, kinds, field)));
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch (schema.type) {
    case 'null':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'integer':
      return integerIn(schema.minimum, schema.maximum);
    case 'string':
      return schema.format === 'date' ? anyDay : textFor(field, kinds);
    case 'array':
      return fc.array(fromJsonSchema(schema.items, kinds, field), {
        minLength: schema.minItems,
        maxLength: schema.maxItems,
      });
    case 'object': {
      if (!schema.properties) {
        const values = fromJsonSchema(schema.additionalProperties, kinds);
        return fc.dictionary(textFor(field, kinds), values, { noNullPrototype: true });
      }
      const fields = Object.entries(schema.properties)
        .filter(([name]) => !LEFT_OUT.includes(name))
        .map(([name, inner]) => [name, fromJsonSchema(inner, kinds, name)]);
      return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
    }
    default:
      throw new Error(`there is no arbitrary for ${JSON.stringify(schema)}`);
  }
}

/** Whatever a schema lets in, which is whatever a replay could feed to a game. */
export function anythingOf<Value>(schema: z.ZodType<Value>, kinds: Kinds = {}): fc.Arbitrary<Value> {
  return fromJsonSchema(z.toJSONSchema(schema, { io: 'input' }), kinds)
    .filter((value) => schema.safeParse(value).success)
    .map((value) => schema.parse(value));
}

export const anyPad = fc.array(fc.oneof(fc.integer({ min: -1, max: 1 }), fc.integer()), { maxLength: 8 });
