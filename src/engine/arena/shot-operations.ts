import * as z from 'zod';
import { tagField } from '../effects/amounts.ts';
import { contactOperations } from './operations/contact.ts';
import { motionOperations } from './operations/motion.ts';
import { numberOperations } from './operations/number.ts';
import type { Operation } from './operations/operation.ts';

export const SHOT_OPERATIONS: Readonly<Record<string, Operation>> = {
  ...numberOperations,
  ...motionOperations,
  ...contactOperations,
};

export interface ShotOperation {
  op: string;
  tag?: string | undefined;
}

const [firstSchema, ...otherSchemas] = Object.entries(SHOT_OPERATIONS).map(([name, { schema }]) =>
  schema.extend({
    op: z.literal(name).describe(schema.description ?? name),
    tag: tagField.optional().describe('It changes only the shots with this tag.'),
  }),
);

export const shotOperationsField = z
  .array(
    z.discriminatedUnion('op', [firstSchema as z.ZodObject, ...otherSchemas]).meta({
      id: 'operation',
      description: 'One change to how shots are fired or fly.',
    }) as z.ZodType as z.ZodType<ShotOperation>,
  )
  .max(8)
  .default([]);
