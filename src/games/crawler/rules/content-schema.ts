import * as z from 'zod';
import {
  colourField,
  entryFields,
  percentField,
  rangeField,
  spriteField,
} from '../../../engine/content/fields.ts';
import type { Traits } from '../../../engine/effects/traits.ts';
import { type Cue, language } from './language.ts';

const MAX_VALUE = 99;
const MAX_ROOM = 1000;

const roomField = z.int().min(1).max(MAX_ROOM);
const valueField = rangeField(1, MAX_VALUE);
const drawn = { ...entryFields, sprite: spriteField };
const weighted = {
  ...drawn,
  weight: z
    .int()
    .min(0)
    .max(1000)
    .default(10)
    .describe('How often it is picked, beside others that could be. At 0 it never is.'),
};

export const weaponSchema = z
  .strictObject({
    ...weighted,
    kind: z
      .enum(['melee', 'ranged'])
      .describe('Melee is used once, in an attack. Ranged shoots after every action.'),
    value: valueField.describe('Rolled when the room is made: damage if melee, ammunition if ranged.'),
    fromRoom: roomField.default(1).describe('The first room that can hold it.'),
  })
  .describe('Rooms favour the biggest weapons that fit their budget, which grows with depth.');

export const enemySchema = z
  .discriminatedUnion('kind', [
    z.strictObject({
      ...weighted,
      kind: z.literal('ordinary').describe('No special rule.'),
      typicalValue: z
        .int()
        .min(1)
        .max(MAX_VALUE)
        .describe('This look is given most often to values near this one.'),
    }),
    z.strictObject({
      ...weighted,
      kind: z.literal('archer').describe('Shoots the hero every turn. A room has at most one.'),
      shotDamage: z.int().min(1).max(MAX_VALUE).describe('What each shot takes from the hero.'),
    }),
    z.strictObject({
      ...weighted,
      kind: z.literal('mirror').describe("Has the value 0, and turns the hero's weapon on the hero."),
    }),
    z.strictObject({
      ...weighted,
      kind: z.literal('dice').describe('Has no value until it is first hit.'),
      value: valueField.describe('Rolled on the first hit.'),
    }),
  ])
  .describe("The room decides an enemy's value, and its kind decides the rest.");

const found = {
  ...drawn,
  roomPercent: percentField.describe('The chance that a room has one, rolled apart from every other item.'),
  certain: z
    .strictObject({
      count: z.int().min(1).max(10).describe('How many of those rooms.'),
      rooms: rangeField(1, MAX_ROOM).describe('The rooms to choose among.'),
    })
    .optional()
    .describe('Some rooms, chosen by the seed, have one whatever the chance.'),
};

export const itemSchema = z
  .discriminatedUnion('kind', [
    z.strictObject({
      ...found,
      kind: z.literal('potion').describe('Carried, and drunk.'),
      value: valueField.describe('The health it restores.'),
    }),
    z.strictObject({
      ...found,
      kind: z.literal('fireball').describe('Carried, and cast at the closest enemies.'),
      value: valueField.describe('The damage to each target.'),
      targets: z.int().min(1).max(8).describe('How many enemies it hits.'),
    }),
    z.strictObject({
      ...found,
      kind: z.literal('gold').describe('Goes straight to the purse.'),
      value: valueField.describe('The gold it gives.'),
    }),
    z.strictObject({
      ...found,
      kind: z.literal('pouch').describe('Carried, and turned into gold at the door.'),
      value: valueField.describe('The gold it gives.'),
    }),
  ])
  .describe('Things that lie on the floor, other than weapons.');

export const passiveSchema = z
  .strictObject({
    ...weighted,
    price: z.int().min(0).max(999).describe('In gold.'),
    stacks: z.boolean().default(true).describe('Whether a second copy can be bought. Each copy counts.'),
    ...language.traitFields,
  })
  .refine(({ modifiers, rules }) => modifiers.length + rules.length > 0, 'expected a modifier or a rule')
  // A board has no clock and keeps no counts, and a forecast must know what a rule would do.
  .refine(
    ({ rules }) => rules.every(({ cooldown, nth, pickOne }) => (cooldown ?? nth ?? pickOne) === undefined),
    'expected rules with no "cooldown", "nth" or "pickOne"',
  )
  .describe('Bought with gold, and kept for the run.');

const hazardField = z.strictObject({
  fromRoom: roomField.describe('The first room that can have any.'),
  roomPercent: percentField.describe('The chance that a room has any.'),
  count: rangeField(1, 3).describe('How many such a room has.'),
});

function rampField(lowest: number, highest: number) {
  const end = z.int().min(lowest).max(highest);
  return z.strictObject({
    first: end.describe('In room 1.'),
    last: end.describe('From the last rising room on. In between it moves in a straight line.'),
  });
}

export const dungeonSchema = z
  .strictObject({
    ...entryFields,
    lastRisingRoom: roomField.min(2).describe('Where the difficulty stops rising.'),
    enemyTotal: rampField(1, MAX_VALUE).describe("The sum of a room's enemy values."),
    spreadPercent: z.int().min(0).max(90).describe("How far one room's total may stray, either way."),
    enemyCounts: z
      .array(
        z.strictObject({
          fromRoom: roomField.describe('The first room of this stretch.'),
          count: rangeField(1, 6).describe('How many enemies its rooms have.'),
        }),
      )
      .max(50)
      .refine(([first]) => first?.fromRoom === 1, 'expected the first stretch to start from room 1')
      .describe('Stretches of rooms, shallowest first.'),
    specialPercent: percentField.describe("Each enemy's chance of being a mirror or a dice."),
    archerPercent: percentField.describe(
      "Each other enemy's chance of being an archer, until the room has one.",
    ),
    weaponBudgetPercent: rampField(0, 500).describe("A room's weapon values, as a share of its enemy total."),
    passives: z
      .strictObject({
        certainIn: rangeField(1, MAX_ROOM).describe('Exactly one of these rooms has a passive.'),
        laterPercent: percentField.describe('The chance in each room after those.'),
      })
      .describe('Where passives are for sale.'),
    blocks: hazardField.describe('Tiles that cannot be entered.'),
    mines: hazardField.describe('Hidden tiles that kill.'),
  })
  .describe('How rooms are stocked as they get deeper. Only the last is played.');

export const scenerySchema = z
  .strictObject({
    ...entryFields,
    floor: z.tuple([colourField, colourField]).describe("The chequered floor's two colours."),
    wall: colourField.describe('The bricks behind the board.'),
    frame: colourField.describe('The rim of the board.'),
    light: colourField.describe('The glow of the torches.'),
    litter: z.enum(['tufts', 'moss', 'frost', 'runes', 'embers']).describe('What is scattered on the floor.'),
    accent: colourField.describe('The colour of the litter.'),
    obstacles: z.array(spriteField).min(1).max(8).describe('The looks of a blocked tile.'),
    hanging: spriteField.describe('What hangs on the wall.'),
  })
  .describe('How rooms look. They take turns, ten rooms each.');

export const kinds = {
  weapons: weaponSchema,
  enemies: enemySchema,
  items: itemSchema,
  passives: passiveSchema,
  dungeons: dungeonSchema,
  sceneries: scenerySchema,
};

export type WeaponType = z.infer<typeof weaponSchema>;
export type EnemyType = z.infer<typeof enemySchema>;
export type ItemType = z.infer<typeof itemSchema>;
export type PassiveType = z.infer<typeof passiveSchema> & { traits: Traits<Cue> };
export type Dungeon = z.infer<typeof dungeonSchema>;
export type Scenery = z.infer<typeof scenerySchema>;
