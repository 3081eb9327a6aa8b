import * as z from 'zod';

export const idSchema = z
  .string()
  .max(80)
  .regex(/^[a-z0-9-]+:[a-z0-9-]+$/, 'expected a pack name, a colon and a name, like "mypack:war-axe"');

/** What every entry of every kind has. */
export const entryFields = {
  id: idSchema.describe('Unique within its kind. An entry replaces an earlier one with the same id.'),
  name: z.string().min(1).max(40).describe('Shown to the player, as plain text.'),
  formerIds: z
    .array(idSchema)
    .max(20)
    .default([])
    .describe('Ids that this entry had before, so that saves which name them still open.'),
};

export interface Entry {
  id: string;
  name: string;
  formerIds: string[];
}

export const spriteField = z.string().min(1).max(80).describe("The name of one of the game's sprites.");

export const percentField = z.number().min(0).max(100);

export const colourField = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour like "#ff8a2b"');

export function rangeField(lowest: number, highest: number) {
  const bound = z.int().min(lowest).max(highest);
  return z
    .strictObject({
      min: bound.describe('The lowest value, included.'),
      max: bound.describe('The highest value, included.'),
    })
    .refine((range) => range.min <= range.max, 'expected min to be no more than max');
}
