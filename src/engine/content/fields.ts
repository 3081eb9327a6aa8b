import * as z from 'zod';

export const idSchema = z
  .string()
  .max(80)
  .regex(/^[a-z0-9-]+:[a-z0-9-]+$/, 'expected a pack name, a colon and a name, like "mypack:war-axe"');

/** What every entry of every kind has. */
export const entryFields = {
  id: idSchema.describe(
    'A pack name, a colon and a name, like "mypack:war-axe". It replaces any earlier entry of its kind with this id.',
  ),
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

/** What a field's text stands for. Packs are checked, and editors complete them, by these. */
export type Role =
  /** An entry that is brought into play by the one that names it. */
  | { names: 'entry'; kind: string }
  /** An entry that brings into play the one that names it, as a region does its layouts. */
  | { names: 'home'; kind: string }
  /** One of a pack's pictures, or one in these folders of the game's art, of which "" is the top. */
  | { names: 'picture'; folders: readonly string[] }
  /** One of the ways in which the game draws things of this kind. */
  | { names: 'look'; kind: string };

export const roles = z.registry<{ role: Role }>();

function inRole(field: z.ZodString, role: Role, about: string) {
  return field.describe(about).register(roles, { role });
}

export function idOf(kind: string, about: string) {
  return inRole(idSchema, { names: 'entry', kind }, about);
}

export function homeIn(kind: string, about: string) {
  return inRole(idSchema, { names: 'home', kind }, about);
}

export function pictureIn(folders: readonly string[], about: string) {
  return inRole(z.string().min(1).max(80), { names: 'picture', folders }, about);
}

export function lookOf(kind: string) {
  const about = `How it is drawn: one of the looks of the game's own ${kind}.`;
  return inRole(z.string().min(1).max(40), { names: 'look', kind }, about);
}

export const spriteField = pictureIn([''], 'Its picture: one from "art", or one of the built-in sprites.');

export const iconField = pictureIn(['icons', ''], 'One from "art", or one of the built-in icons or sprites.')
  .optional()
  .describe(
    'Its picture, from "art" or built in. Left out, it is the one named as the id\'s part after the colon.',
  );

/** Lets an entry join lists that other entries hold, so that a pack need not replace those. */
export function appearsInField<Shape extends z.ZodRawShape>(place: Shape, about: string) {
  return z.array(z.strictObject(place)).min(1).max(50).optional().describe(about);
}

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
