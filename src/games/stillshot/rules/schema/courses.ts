// Where a run goes: chapters, the challenges that borrow their rooms, and the rooms' layouts.

import * as z from 'zod';
import { layoutFields } from '../../../../engine/arena/definitions.ts';
import {
  appearsInField,
  entryFields,
  homeIn,
  idOf,
  lookOf,
  percentField,
} from '../../../../engine/content/fields.ts';
import { pieceSchema } from '../gear/outfit.ts';
import { arenaSchemas } from '../language.ts';
import { RARITY_COUNT, ROOM_COLUMNS, ROOM_ROWS, ROOM_USES, SLOTS } from '../tuning.ts';
import { rarityField } from './gear.ts';
import { aboutField } from './holdables.ts';

function rampField(most: number, about: string) {
  const value = z.number().min(0.1).max(most);
  return z
    .strictObject({ first: value.describe('In the first room.'), last: value.describe('In the last.') })
    .describe(about);
}

const courseFields = {
  ...entryFields,
  about: aboutField,
  bosses: z
    .array(idOf('enemies', 'The id of an enemy.'))
    .min(1)
    .max(20)
    .describe('The id of the boss of each set of ten rooms, in order.'),
  threat: rampField(60, "What a wave's enemies add up to."),
  vigour: rampField(500, "Multiplies enemies' health."),
  power: rampField(100, "Multiplies enemies' damage."),
  wealth: z
    .number()
    .min(0.1)
    .max(100)
    .describe("Multiplies a coin's money, the score, and what a class learns."),
};

const recruitFields = {
  threat: z.int().min(1).max(60).describe("What it takes from a wave's threat."),
  weight: z.number().min(0.01).max(100).default(1).describe('How likely it is to be drawn.'),
  mostInWave: z.int().min(1).max(12).default(3).describe('No wave has more.'),
  fromRoom: z.int().min(1).max(200).default(1).describe('It is not met before this room.'),
};

const recruitSchema = z.strictObject({ enemy: idOf('enemies', 'The id of the enemy.'), ...recruitFields });

export const enemySchema = arenaSchemas.enemies
  .extend({
    appearsIn: appearsInField(
      { chapter: homeIn('chapters', 'The id of the chapter.'), ...recruitFields },
      'The chapters whose waves it joins.',
    ),
  })
  .describe('Creatures that fight the hero.');

export const chapterSchema = z
  .strictObject({
    ...courseFields,
    look: lookOf('chapters'),
    roster: z
      .array(recruitSchema)
      .max(60)
      .refine((roster) => roster.some(({ fromRoom }) => fromRoom === 1), 'expected an enemy for room 1')
      .describe('Its enemies.'),
    secondWavePercent: percentField
      .default(0)
      .describe('The chance that an ordinary room has a second wave.'),
    dropPercent: percentField.describe('The chance that an ordinary room drops an item. A boss always does.'),
    rarities: z
      .array(z.number().min(0).max(1000))
      .length(RARITY_COUNT)
      .refine((weights) => weights.some((weight) => weight > 0), 'expected some rarity to have a weight')
      .describe('How likely a drop is to have each rarity, from common up.'),
  })
  .describe('Sets of ten rooms, each with a boss. They open in order.');

const wornSchema = z.strictObject({
  type: idOf('items', 'The id of the item.'),
  rarity: rarityField.describe('From 0, for common.'),
  level: pieceSchema.shape.level.describe("Up to its rarity's cap."),
  points: pieceSchema.shape.points.describe('By the id of the attribute.'),
  attachment: idOf('attachments', 'The id of an attachment.')
    .nullable()
    .describe('The id of its attachment, or null.'),
});

export const challengeSchema = z
  .strictObject({
    ...courseFields,
    kind: z.enum(['trial', 'daily']).describe('The date picks one of the dailies.'),
    chapter: idOf('chapters', 'The id of the chapter whose look, rooms and enemies it has.'),
    character: idOf('characters', 'The id of the character who plays it.'),
    gear: z.array(wornSchema).min(1).max(SLOTS.length).describe('What they wear.'),
    perks: z
      .array(idOf('perks', 'The id of a perk.'))
      .max(4)
      .default([])
      .describe('The ids of the perks that are its special rules.'),
    abilities: z
      .array(idOf('abilities', 'The id of an ability.'))
      .max(8)
      .default([])
      .describe('The ids of the abilities that it starts with.'),
    prize: z
      .strictObject({
        item: idOf('items', "The id of an item of the character's class."),
        rarity: rarityField.describe('From 0, for common.'),
      })
      .describe("For a trial's first win, or for winning a day's first attempt."),
  })
  .describe("Trials and dailies: a fixed hero, in a chapter's rooms.");

export const layoutSchema = z
  .strictObject({
    ...layoutFields,
    rows: layoutFields.rows.refine(
      (rows) => rows.length === ROOM_ROWS && rows[0]?.length === ROOM_COLUMNS,
      `expected ${ROOM_ROWS} rows of ${ROOM_COLUMNS} tiles`,
    ),
    use: z.enum(ROOM_USES).describe('The kind of room.'),
    chapter: homeIn('chapters', 'The id of a chapter.')
      .optional()
      .describe('The id of its chapter. Left out, it is in all of them.'),
  })
  .describe('Rooms. A new one joins the deal by itself.');
