// What guns are built from.

import * as z from 'zod';
import type { Fields } from '../../../../engine/arena/definitions.ts';
import type { Cue, ShotType } from '../../../../engine/arena/state.ts';
import type { Holdable } from '../../../../engine/arena/types.ts';
import type { Catalogue } from '../../../../engine/content/catalogue.ts';
import { type Entry, idOf, pictureIn } from '../../../../engine/content/fields.ts';

export const FAMILIES = ['stat', 'motion', 'number', 'contact', 'field', 'risk', 'trigger'] as const;
export type Family = (typeof FAMILIES)[number];

const icon = pictureIn(['icons'], 'Its picture: one from "art", or one of the built-in icons.');

export const partFields = {
  projectile: {
    icon,
    mana: z.number().min(0).max(1000).describe("Where a shot's price starts."),
    reload: z.number().min(0.05).max(10).describe('Seconds between shots.'),
    pairsWith: z
      .array(idOf('spells', 'The id of a spell.'))
      .max(4)
      .default([])
      .describe('Spells that the editor suggests for it.'),
  },
  spell: {
    icon,
    family: z.enum(FAMILIES).describe('Its colour and its shelf. A "stat" spell only changes numbers.'),
    mana: z.number().min(-1000).max(1000).default(0).describe("Added to a shot's price."),
    manaTimes: z.number().min(0.05).max(10).default(1).describe('Multiplies the price, after all additions.'),
    reloadTimes: z.number().min(0.05).max(10).default(1).describe('Multiplies the time between shots.'),
  },
};

export interface Projectile extends Entry, Fields<typeof partFields.projectile> {
  kind: 'projectile';
  shot: ShotType;
}

export interface Spell extends Holdable<Cue>, Fields<typeof partFields.spell> {
  kind: 'spell';
  /** It makes its shot cast whatever is on its right. */
  isTrigger: boolean;
}

export type Part = Projectile | Spell;

/** A gun as the editor shows it: a projectile, and then each slot. It is replaced, and never changed. */
export type Row = readonly [Projectile, ...(Part | null)[]];

/** A gun that content names: an enemy's, or an example. */
export interface NamedGun extends Entry {
  about: string;
  example: boolean;
  row: Row;
}

/** The part of the content that firing needs. */
export interface Armoury {
  guns: Catalogue<NamedGun>;
}

/** The row that these make, unless they do not start with a projectile. */
export function rowOf([first, ...slots]: readonly (Part | null)[]): Row | undefined {
  return first?.kind === 'projectile' ? [first, ...slots] : undefined;
}

export function partsIn(row: Row): Part[] {
  return row.filter((part) => part !== null);
}

export function withSlots([projectile, ...slots]: Row, count: number): Row {
  return [projectile, ...Array.from({ length: count }, (_, at) => slots[at] ?? null)];
}

/** What is left of the parts owned once the row has taken its own; nothing, if it needs one that is not there. */
export function sparesBeside(owned: readonly Part[], row: Row): Part[] | undefined {
  const spares = [...owned];
  for (const part of partsIn(row)) {
    const at = spares.indexOf(part);
    if (at < 0) return undefined;
    spares.splice(at, 1);
  }
  return spares;
}
