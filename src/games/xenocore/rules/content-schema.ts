import * as z from 'zod';
import { describedFields, layoutFields, shotOperationsOfHolder } from '../../../engine/arena/definitions.ts';
import {
  appearsInField,
  colourField,
  entryFields,
  homeIn,
  iconField,
  idOf,
  lookOf,
  percentField,
  rangeField,
  spriteField,
} from '../../../engine/content/fields.ts';
import { tagField } from '../../../engine/effects/amounts.ts';
import { arenaSchemas, language } from './language.ts';
import { ACTIONS } from './pad.ts';
import { FIGHTS_PER_REGION, RARITIES, ROOM_COLUMNS, ROOM_ROWS } from './tuning.ts';

const holdableFields = {
  ...describedFields,
  icon: iconField,
  ...language.traitFields,
  operations: shotOperationsOfHolder,
};

const gems = z.int().min(0).max(9999);
const weight = z.number().min(0).max(1000);
const scale = z.number().min(0.1).max(100);

export const elementSchema = z
  .strictObject({
    ...entryFields,
    tag: tagField.describe('The tag of its status or zone. It is also the name of its look.'),
    colour: colourField.describe('Of its cards, doors and numbers.'),
    sprite: spriteField.describe('Its glyph.'),
    about: z.string().max(200).describe('What its upgrades are about.'),
  })
  .describe('Families of upgrades. A run draws four.');

export const upgradeSchema = z
  .strictObject({
    ...holdableFields,
    elements: z
      .array(idOf('elements', 'The id of an element.'))
      .max(2)
      .default([])
      .describe('None for the boomerang, one, or two for a duo.'),
    slot: z.enum(ACTIONS).optional().describe('The action that it belongs to. It replaces any other there.'),
    energy: z.int().min(1).max(100).optional().describe('What a spell costs.'),
  })
  .refine(
    ({ slot, energy }) => (slot === 'spell') === (energy !== undefined),
    'expected "energy" on a spell, and only there',
  )
  .refine(
    ({ slot, rules }) => slot !== 'spell' || rules.some(({ on }) => on === 'spell'),
    'expected a spell to have a rule on "spell"',
  )
  .refine(({ elements }) => new Set(elements).size === elements.length, 'expected two different elements')
  .describe('The cards that rooms and shops offer. A new one joins the deal by itself.');

export const hardshipSchema = z
  .strictObject({
    ...holdableFields,
    about: z.string().max(200).describe('What it does, for the menu.'),
    heldBy: z.enum(['hero', 'enemies']).default('hero').describe('Whom its modifiers and rules apply to.'),
    extraWaves: z.int().min(0).max(5).default(0).describe('Added to every room.'),
    armourPercent: percentField.default(0).describe("Added to an enemy's chance of armour."),
    pricePercent: z.number().min(0).max(500).default(0).describe("Added to the shop's prices."),
    fewerCards: z.int().min(0).max(2).default(0).describe('Taken from every offer of cards.'),
  })
  .describe('What a player can choose to make a run harder.');

const recruitFields = {
  weight: weight.positive().default(10).describe('How often it comes, against the others.'),
  threat: z.int().min(1).max(20).describe("What it takes from a wave's threat."),
  fromFight: z
    .int()
    .min(1)
    .max(FIGHTS_PER_REGION)
    .default(1)
    .describe('The first fight of the region that has it.'),
  mostInWave: z.int().min(1).max(20).default(20).describe('A wave has no more than this many.'),
  guardsBoss: z.boolean().default(true).describe("Whether it can come in a boss's room."),
};

const rosterEntry = z.strictObject({ enemy: idOf('enemies', 'The id of the enemy.'), ...recruitFields });

export const enemySchema = arenaSchemas.enemies
  .extend({
    appearsIn: appearsInField(
      { region: homeIn('regions', 'The id of the region.'), ...recruitFields },
      'The regions whose waves it joins.',
    ),
  })
  .describe('Creatures that fight the hero.');

function rampOf(end: z.ZodNumber) {
  return z.strictObject({
    first: end.describe("In the region's first fight."),
    last: end.describe('In its last.'),
  });
}

export const regionSchema = z
  .strictObject({
    ...entryFields,
    look: lookOf('regions'),
    roster: z.array(rosterEntry).min(1).max(40).describe('The enemies that its waves are made of.'),
    boss: idOf('enemies', 'The id of the enemy in its last room.'),
    hazard: idOf('zones', 'The id of the zone on each hazard tile.'),
    threat: rampOf(z.int().min(1).max(40)).describe("What a wave's enemies add up to."),
    vigour: rampOf(scale).describe("Scales its enemies' health."),
    power: scale.describe("Scales its enemies' damage."),
    pricePercent: z.number().min(0).max(1000).describe("Its shop's prices, as a share of the day's."),
  })
  .describe('Six fights, a shop and a boss.');

export const layoutSchema = z
  .strictObject({
    ...layoutFields,
    region: homeIn('regions', 'The id of the region that it is in.'),
    use: z.enum(['fight', 'boss', 'shop']).describe('Which kind of room it is for.'),
  })
  .refine(
    ({ rows }) => rows.length === ROOM_ROWS && rows[0]?.length === ROOM_COLUMNS,
    `expected ${ROOM_ROWS} rows of ${ROOM_COLUMNS} tiles`,
  )
  .refine(
    ({ rows }) => /^\.*$/.test(rows[0] ?? ''),
    'expected the top row, where the doors are, to be all floor',
  )
  .describe("Rooms. A new one joins its region's deal by itself.");

const byRarity = z
  .array(weight)
  .length(RARITIES.length)
  .refine((weights) => weights.some((it) => it > 0), 'expected a weight above 0');
const vitality = z.strictObject({
  maxHealth: z.int().min(1).max(999).describe('Added to the maximum.'),
  heals: z.int().min(1).max(999).describe('Health restored.'),
});

export const daySchema = z
  .strictObject({
    ...entryFields,
    hero: idOf('allies', 'The id of the ally that is played.'),
    boomerang: idOf('shots', 'The id of the shot that must be caught before the next throw.'),
    regions: z.array(idOf('regions', 'The id of a region.')).min(1).max(12).describe('In order.'),
    spinSeconds: z.number().min(0.1).max(60).describe("The spin's cooldown."),
    dash: z
      .strictObject({
        charges: z.int().min(1).max(6).describe('How many are held when full.'),
        refillSeconds: z.number().min(0.1).max(60).describe('For each charge.'),
        distance: z.number().min(10).max(600).describe('How far it goes.'),
        seconds: z.number().min(0.05).max(1).describe('How long it takes.'),
      })
      .describe('The dash.'),
    waves: z.int().min(1).max(10).describe('In a fight, before upgrades add more.'),
    guardThreatPercent: percentField.describe(
      "The threat of a wave before a boss, as a share of the last fight's.",
    ),
    armourPercentPerRoom: percentField.describe("Added to an enemy's chance of armour for each room beaten."),
    doors: rangeField(1, 3).describe('How many lead to a fight.'),
    rewardWeights: z
      .strictObject({
        element: weight
          .positive()
          .describe('An upgrade of one element. It is for each of the drawn elements.'),
        boomerang: weight.describe('A boomerang upgrade.'),
        health: weight.describe('More health.'),
        currency: weight.describe('Gems.'),
      })
      .describe('How often a door has each reward.'),
    rarityWeights: byRarity.describe('How often a card is of each rarity.'),
    bossRarityWeights: byRarity.describe('The same, after a boss.'),
    duoWeight: weight.positive().describe("How often a duo is dealt, where another card's weight is 1."),
    healthReward: z.int().min(1).max(999).describe('Added to the maximum, and restored.'),
    currencyReward: gems.describe('Gems.'),
    bossHealPercent: percentField.describe('Of the maximum, restored after a boss.'),
    shop: z
      .strictObject({
        boomerang: z.int().min(0).max(3).describe('How many boomerang upgrades it stocks.'),
        elemental: z
          .int()
          .min(0)
          .max(4)
          .describe('How many elemental ones, each of another undrawn element.'),
        boomerangPrice: gems.describe('For a common one.'),
        elementalPrice: gems.describe('For a common one.'),
        pricePerRarity: gems.describe('Added for each step of rarity.'),
        healthPrice: gems.describe('For its health.'),
        health: vitality.describe('What that gives.'),
      })
      .describe('What a shop sells.'),
  })
  .describe('A whole run: its hero, regions, rewards and prices. Only the last is played.');

export const passageSchema = z
  .strictObject({
    ...entryFields,
    when: z
      .enum(['waking', 'ending'])
      .describe('Wakings are told in order, one for each death; endings for each win.'),
    lines: z.array(z.string().min(1).max(240)).min(1).max(8).describe('Plain text.'),
  })
  .describe('The story.');

export type Element = z.infer<typeof elementSchema>;
export type Region = z.infer<typeof regionSchema>;
export type Day = z.infer<typeof daySchema>;
