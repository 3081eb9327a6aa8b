// Items, what can be done to them, and who wears them.

import * as z from 'zod';
import { arenaKinds } from '../../../../engine/arena/content.ts';
import { colourField, entryFields, idSchema, percentField } from '../../../../engine/content/fields.ts';
import { FIGURE_NAMES } from '../gear/figures.ts';
import { language } from '../language.ts';
import { POINTS_OF_AN_ITEM, RARITY_COUNT, SLOTS } from '../tuning.ts';
import { aboutField, holdableFields, iconField, penaltyField, scalableField } from './holdables.ts';

const slotField = z.enum(SLOTS).describe('The slot that it belongs to.');
const classField = idSchema.describe('The id of its class.');
const levelField = z.int().min(1).max(999);
const amount = z.int().min(0).max(1e6);

export const rarityField = z
  .int()
  .min(0)
  .max(RARITY_COUNT - 1);

export const raritySchema = z.strictObject({
  ...entryFields,
  pointCap: z.int().min(1).max(POINTS_OF_AN_ITEM).describe('The most points in one attribute.'),
  levelCap: levelField.describe('The highest level.'),
  power: z.number().min(0).max(10_000).describe("An item's power at level 1."),
  gain: z.number().min(0).max(1000).describe('Added to its power by each further level.'),
});

export const itemSchema = z
  .strictObject({
    ...entryFields,
    icon: iconField,
    about: aboutField,
    class: classField,
    slot: slotField,
    modifiers: scalableField('What each point of its power gives.'),
    bonuses: z
      .array(
        z.strictObject({
          rarity: rarityField.describe('It has the bonus from this rarity up, counting from 0.'),
          perk: idSchema.describe('The id of the perk.'),
        }),
      )
      .max(RARITY_COUNT)
      .default([])
      .describe('What high rarities add.'),
    attack: z
      .strictObject({
        shot: idSchema.describe('The id of what it fires. Abilities change shots with the tag "weapon".'),
        seconds: z.number().min(0.1).max(10).describe('Between attacks.'),
        sprite: z.string().max(80).describe('As it is held.'),
      })
      .optional()
      .describe('A weapon has this, and nothing else does.'),
  })
  .refine(
    ({ slot, attack }) => (slot === 'weapon') === Boolean(attack),
    'expected "attack" on a weapon, and only there',
  );

export const attributeSchema = z.strictObject({
  ...entryFields,
  icon: iconField,
  about: aboutField,
  slot: slotField,
  shows: z.enum(FIGURE_NAMES).describe('The stat that is shown as its present value.'),
  modifiers: scalableField('What each point gives.'),
  bonus: idSchema.describe('The id of the perk that five points give.'),
  ability: idSchema.describe('The id of the perk that ten points give.'),
});

export const attachmentSchema = z.strictObject({
  ...holdableFields,
  slot: slotField,
  penalty: penaltyField,
  classLevel: levelField.default(1).describe('The class level that unlocks it.'),
});

export const classSchema = z.strictObject({
  ...holdableFields,
  about: aboutField,
  colour: colourField.describe('Of its screens.'),
  startsWith: z
    .array(idSchema)
    .min(1)
    .max(SLOTS.length)
    .describe('The ids of its first items, a weapon first.'),
});

export const characterSchema = arenaKinds(language).allies.extend({
  class: classField,
  classLevel: levelField.default(1).describe('The class level that unlocks this character.'),
});

function curveField(about: string) {
  return z
    .strictObject({
      first: amount.min(1).describe('From level 1 to level 2.'),
      step: amount.describe('Added for each further level.'),
    })
    .describe(about);
}

function growthField(who: string) {
  return z
    .strictObject({
      curve: curveField('The experience that a level takes.'),
      most: levelField.describe('The highest level.'),
      modifiers: scalableField('What each level after the first gives.'),
    })
    .describe(`How ${who} grows from run to run.`);
}

export const economySchema = z.strictObject({
  ...entryFields,
  instincts: idSchema.describe('The id of the perk that every hero has.'),
  spikes: idSchema.describe('The id of the zone on each hazard tile.'),
  levels: curveField('The experience that a level takes within a run.'),
  upgrades: curveField('The coins that an upgrade costs.'),
  classes: growthField('a class'),
  characters: growthField('a character'),
  angelPercent: percentField.describe('The share of maximum health that the angel restores.'),
  pityDrops: z.int().min(1).max(99).describe('One of every so many drops, at least, is the favoured item.'),
  slotWeights: z
    .record(z.enum(SLOTS), z.number().min(0.01).max(100))
    .describe("How often each slot's items drop."),
});
