// Says what was expected of a hand-typed value, and what may have been meant.

import * as z from 'zod';
import { anyOf, didYouMean, nearest, type Problem, quoted } from './problems.ts';
import {
  alternativesOf,
  fieldsOf,
  isRecord,
  meantBy,
  type Part,
  partAt,
  unwrapped,
  wordsOf,
} from './schema-tree.ts';

type Schema = z.core.$ZodType;
type Issue = z.core.$ZodIssue;

/** The names that a field could hold, where those are ids or pictures. */
export type NamesFor = (field: Schema) => Iterable<string>;

function requiredIn(schema: Schema): string[] {
  const fields = Object.entries(fieldsOf(schema));
  return fields.filter(([, field]) => field._zod.optin === undefined).map(([name]) => name);
}

function rangeOf({ minValue, maxValue, def }: z.ZodNumber): string {
  const isOpen = def.checks?.some(({ _zod }) => 'inclusive' in _zod.def && !_zod.def.inclusive);
  const isStated = (bound: number | null) => bound !== null && Math.abs(bound) < Number.MAX_SAFE_INTEGER;
  const from = isStated(minValue) ? ` ${isOpen ? 'above' : 'from'} ${minValue}` : '';
  return `${from}${isStated(maxValue) ? ` ${isOpen ? 'and up to' : 'to'} ${maxValue}` : ''}`;
}

function expectationOf(schema: Schema): string {
  if (schema instanceof z.ZodNumber) return `a ${schema.isInt ? 'whole ' : ''}number${rangeOf(schema)}`;
  if (schema instanceof z.ZodString) return 'a text between double quotes';
  if (schema instanceof z.ZodBoolean) return 'true or false';
  if (schema instanceof z.ZodArray || schema instanceof z.ZodTuple) return 'a list in [ ]';
  if (wordsOf(schema).length > 0) return anyOf(wordsOf(schema));
  const required = requiredIn(schema).map(quoted);
  return `an object in { }${required.length > 0 ? ` with ${required.join(', ')}` : ''}`;
}

function expected(schema: Schema): string {
  const bare = unwrapped(schema);
  if (bare instanceof z.ZodDiscriminatedUnion)
    return `expected an object in { } with "${bare.def.discriminator}"`;
  return `expected ${alternativesOf(bare).map(expectationOf).join(', or ')}`;
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isRecord(value)) return 'an object';
  return typeof value === 'string' ? quoted(value) : String(value);
}

/** A near miss is told the one word that it needs, and not the whole list. */
function mismatch({ schema, value }: Pick<Part, 'schema' | 'value'>): string {
  if (value === undefined) return `it is missing: ${expected(schema)}`;
  const meant = typeof value === 'string' ? didYouMean(value, alternativesOf(schema).flatMap(wordsOf)) : '';
  return `${expected(schema)}, not ${shown(value)}${meant}`;
}

function wrongLength(
  issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall,
  { length }: { length: number },
) {
  const [bound, limit] = issue.code === 'too_big' ? ['most', issue.maximum] : ['least', issue.minimum];
  const unit = issue.origin === 'string' ? 'character' : 'item';
  const extent = issue.exact ? 'exactly' : `at ${bound}`;
  return `expected ${extent} ${limit} ${unit}${limit === 1 ? '' : 's'}, not ${length}`;
}

function strayFields({ schema, value, path }: Part, keys: readonly string[]): Problem[] {
  const known = Object.keys(fieldsOf(meantBy(schema, value)));
  const unused = known.filter((name) => !isRecord(value) || !Object.hasOwn(value, name));
  return keys.map((key) => ({
    path: [...path, key],
    message: `there is no such field here${didYouMean(key, unused) || `: expected ${anyOf(known)}`}`,
  }));
}

/** A field that is missing only because it was misspelt is one mistake, and is told once. */
function isMisspelt(root: Part, { path }: Part): boolean {
  const { schema, value } = partAt(root, path.slice(0, -1)) ?? root;
  const known = fieldsOf(meantBy(schema, value));
  const strays = Object.keys(isRecord(value) ? value : {}).filter((key) => !Object.hasOwn(known, key));
  return strays.some((key) => nearest(key, Object.keys(known)) === path.at(-1));
}

/** The word that tells a union's alternatives apart, such as an action's "do", is none of theirs. */
function unknownVariant(root: Part, { path }: Issue): Problem[] {
  const key = String(path.at(-1));
  const { schema, value } = partAt(root, path.slice(0, -1)) ?? root;
  const words = alternativesOf(schema).flatMap((option) => wordsOf(fieldsOf(option)[key] ?? option));
  const word = isRecord(value) ? value[key] : undefined;
  return [{ path: [...root.path, ...path], message: mismatch({ schema: z.enum(words), value: word }) }];
}

function explainUnion(part: Part, namesFor: NamesFor): Problem[] {
  const meant = meantBy(part.schema, part.value);
  const isPlain = meant instanceof z.ZodUnion || !(typeof part.value === 'object');
  const issues = isPlain ? [] : (z.safeParse(meant, part.value).error?.issues ?? []);
  const inner = issues.slice(0, 1).flatMap((issue) => explain({ ...part, schema: meant }, issue, namesFor));
  return inner.length > 0 ? inner : [{ path: part.path, message: mismatch(part) }];
}

/** `issue` is one that `root`'s schema found in its value. */
export function explain(root: Part, issue: Issue, namesFor: NamesFor): Problem[] {
  const part = partAt(root, issue.path);
  if (!part) return unknownVariant(root, issue);
  const { schema, value, path } = part;
  const told = (message: string) => [{ path, message }];
  switch (issue.code) {
    case 'custom':
      return told(issue.message);
    case 'unrecognized_keys':
      return strayFields(part, issue.keys);
    case 'invalid_key':
      return told(issue.issues[0]?.message ?? issue.message);
    case 'invalid_format':
      return told(
        `${issue.message}, not ${shown(value)}${didYouMean(String(value), namesFor(unwrapped(schema)))}`,
      );
    case 'too_big':
    case 'too_small':
      return told(
        typeof value === 'string' || Array.isArray(value) ? wrongLength(issue, value) : mismatch(part),
      );
    default:
      if (value === undefined && isMisspelt(root, { ...part, path: issue.path })) return [];
      return issue.code === 'invalid_union' ? explainUnion(part, namesFor) : told(mismatch(part));
  }
}
