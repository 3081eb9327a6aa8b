import fc from 'fast-check';
import * as z from 'zod';

/** Slots, tiles and counts are small, so most draws stay near the bottom of their range. */
const SMALL_SPAN = 8;

function integerIn(min: number, max: number) {
  const low = Math.max(min, Math.min(-1, max));
  const small = fc.integer({ min: low, max: Math.min(max, low + SMALL_SPAN) });
  return fc.oneof({ arbitrary: small, weight: 3 }, fc.integer({ min, max }));
}

function fromJsonSchema(schema): fc.Arbitrary<unknown> {
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return fc.oneof(...alternatives.map(fromJsonSchema));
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
      return fc.string();
    case 'array':
      return fc.array(fromJsonSchema(schema.items), {
        minLength: schema.minItems,
        maxLength: schema.maxItems,
      });
    case 'object': {
      const fields = Object.entries(schema.properties).map(([name, field]) => [name, fromJsonSchema(field)]);
      return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
    }
    default:
      throw new Error(`there is no arbitrary for ${JSON.stringify(schema)}`);
  }
}

/** Whatever a schema lets in, which is whatever a replay could feed to a game. */
export function anythingOf<Value>(schema: z.ZodType<Value>): fc.Arbitrary<Value> {
  return fromJsonSchema(z.toJSONSchema(schema, { io: 'input' }))
    .filter((value) => schema.safeParse(value).success)
    .map((value) => schema.parse(value));
}

export const anyPad = fc.array(fc.oneof(fc.integer({ min: -1, max: 1 }), fc.integer()), { maxLength: 8 });
