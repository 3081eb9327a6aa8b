// Items, what can be done to them, and who wears them.

import * as z from 'zod';
import {
  colourField,
  entryFields,
  iconField,
  idOf,
  percentField,
  spriteField,
} from '../../../../engine/content/fields.ts';
import { FIGURE_NAMES } from '../gear/figures.ts';
import { arenaSchemas } from '../language.ts';
import { POINTS_OF_AN_ITEM, RARITY_COUNT, SLOTS } from '../tuning.ts';
import { aboutField, holdableFields, penaltyField, scalableField } from './holdables.ts';

const slotField = z.enum(SLOTS).describe('The slot that it belongs to.');
const classField = idOf('classes', 'The id of its class.');
const levelField = z.int().min(1).max(999);
const amount = z.int().min(0).max(1e6);

export const rarityField = z
  .int()
  .min(0)
  .max(RARITY_COUNT - 1);

export const raritySchema = z
  .strictObject({
    ...entryFields,
    pointCap: z.int().min(1).max(POINTS_OF_AN_ITEM).describe('The most points in one attribute.'),
    levelCap: levelField.describe('The highest level.'),
    power: z.number().min(0).max(10_000).describe("An item's power at level 1."),
    gain: z.number().min(0).max(1000).describe('Added to its power by each further level.'),
  })
  .describe('The five grades of gear, from common up.');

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
          perk: idOf('perks', 'The id of the perk.'),
        }),
      )
      .max(RARITY_COUNT)
      .default([])
      .describe('What high rarities add.'),
    attack: z
      .strictObject({
        shot: idOf('shots', 'The id of what it fires. Abilities change shots with the tag "weapon".'),
        seconds: z.number().min(0.1).max(10).describe('Between attacks.'),
        sprite: spriteField.describe('As it is held.'),
      })
      .optional()
      .describe('A weapon has this, and nothing else does.'),
  })
  .refine(
    ({ slot, attack }) => (slot === 'weapon') === Boolean(attack),
    'expected "attack" on a weapon, and only there',
  )
  .describe('Gear. A new item drops for its class by itself.');

export const attributeSchema = z
  .strictObject({
    ...entryFields,
    icon: iconField,
    about: aboutField,
    slot: slotField,
    shows: z.enum(FIGURE_NAMES).describe('The stat that is shown as its present value.'),
    modifiers: scalableField('What each point gives.'),
    bonus: idOf('perks', 'The id of the perk that five points give.'),
    ability: idOf('perks', 'The id of the perk that ten points give.'),
  })
  .describe('What points can be put into. Each slot has four.');

export const attachmentSchema = z
  .strictObject({
    ...holdableFields,
    slot: slotField,
    penalty: penaltyField,
    classLevel: levelField.default(1).describe('The class level that unlocks it.'),
  })
  .describe('What can be fitted to an item, at a price.');

export const classSchema = z
  .strictObject({
    ...holdableFields,
    about: aboutField,
    colour: colourField.describe('Of its screens.'),
    startsWith: z
      .array(idOf('items', 'The id of an item.'))
      .min(1)
      .max(SLOTS.length)
      .describe('The ids of its first items, a weapon first.'),
  })
  .describe('A kind of hero, with its own gear and characters.');

export const characterSchema = arenaSchemas.allies
  .extend({
    class: classField,
    classLevel: levelField.default(1).describe('The class level that unlocks this character.'),
  })
  .describe('Who is played.');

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

const slotWeight = z.number().min(0.01).max(100).describe('Against the other slots.');

export const economySchema = z
  .strictObject({
    ...entryFields,
    instincts: idOf('perks', 'The id of the perk that every hero has.'),
    spikes: idOf('zones', 'The id of the zone on each hazard tile.'),
    levels: curveField('The experience that a level takes within a run.'),
    upgrades: curveField('The coins that an upgrade costs.'),
    classes: growthField('a class'),
    characters: growthField('a character'),
    angelPercent: percentField.describe('The share of maximum health that the angel restores.'),
    pityDrops: z.int().min(1).max(99).describe('One of every so many drops, at least, is the favoured item.'),
    slotWeights: z
      .strictObject({ weapon: slotWeight, armour: slotWeight, ring: slotWeight, amulet: slotWeight })
      .describe("How often each slot's items drop."),
  })
  .describe('Levels, prices and drops. Only the last is played.');
