import type * as z from 'zod';

/** A fault in something that came from outside. Its message is written for the user, and shown without a stack. */
export class BadInput extends Error {}

/** Spells a path as it would be written in code: `weapons[2].value`. */
export function fieldName(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').replace(/^\./, '');
}

/** A message may quote the file, at any length. */
const MAX_MESSAGE_LENGTH = 300;

/**
 * Zod otherwise describes every mistake, and a few kilobytes of gzip can hold enough to exhaust memory.
 * It stops at a wrong type by itself; a check on the items of a long list needs `abort: true` as well.
 */
export const STOP_AT_FIRST_MISTAKE: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Parses outside data once, at the edge. `what` names it in the error, as in "the replay's setup". */
export function parseAs<Value>(schema: z.ZodType<Value>, data: unknown, what: string): Value {
  const result = schema.safeParse(data, STOP_AT_FIRST_MISTAKE);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue?.path.length ? ` at ${fieldName(issue.path)}` : '';
  throw new BadInput(`${what} is not valid${place}: ${issue?.message.slice(0, MAX_MESSAGE_LENGTH)}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
