import * as z from 'zod';
import type { Words } from '../../effects/words.ts';
import type { Course } from '../course.ts';

export interface Operation<Args = unknown> {
  schema: z.ZodObject;
  /** Changes each course in place, and may add more to the volley. */
  run(volley: Course[], args: Args, rank: number): void;
  /** Follows the name of the shot: "seeks enemies". */
  describe(args: Args, rank: number): Words;
}

export function operation<Shape extends z.ZodRawShape>(
  about: string,
  fields: Shape,
  behaviour: Omit<Operation<z.output<z.ZodObject<Shape>>>, 'schema'>,
): Operation {
  return { schema: z.strictObject(fields).describe(about), ...behaviour };
}
