import type * as z from 'zod';

/** A fault in something that came from outside. Its message is written for the user, and shown without a stack. */
export class BadInput extends Error {}

/** Spells a path as it would be written in code: `weapons[2].value`. */
export function fieldName(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').replace(/^\./, '');
}

/** Parses outside data once, at the edge. `what` names it in the error, as in "the replay's setup". */
export function parseAs<Value>(schema: z.ZodType<Value>, data: unknown, what: string): Value {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue?.path.length ? ` at ${fieldName(issue.path)}` : '';
  throw new BadInput(`${what} is not valid${place}: ${issue?.message}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
