import * as z from 'zod';
import { describedFields, shotOperationsOfHolder, tagsField } from '../../../engine/arena/definitions.ts';
import { entryFields, iconField, idOf, percentField, rangeField } from '../../../engine/content/fields.ts';
import {
  dungeonSchema,
  itemSchema,
  enemySchema as pieceSchema,
  scenerySchema,
} from '../../crawler/rules/public.ts';
import { harmFields, levelSchema } from '../../getwithit/rules/public.ts';
import { SLOTS } from '../../spelltanks/rules/public.ts';
import { RARITIES } from '../../xenocore/rules/public.ts';
import { arenaSchemas, language } from './language.ts';
import { FIGHT_WAYS, MAX_FLOORS, PORTAL_WAYS } from './tuning.ts';

const gold = z.int().min(0).max(9999);
const scale = z.number().min(0.01).max(1000);

const relicSchema = z
  .strictObject({
    ...describedFields,
    icon: iconField,
    ...language.traitFields,
    operations: shotOperationsOfHolder,
    weight: z
      .number()
      .min(0)
      .max(100)
      .default(1)
      .describe('How likely it is to be offered. At 0 it never is.'),
  })
  .describe('What shafts give and shops sell. A new one joins the deal by itself.');

const shaftSchema = levelSchema
  .extend({
    fromFloor: z.int().min(1).max(99).default(1).describe('The first floor that can have it.'),
  })
  .describe(
    'Short climbs, written as GetWithIt! levels. A floor has one that is new to it, while there are any.',
  );

const enemySchema = arenaSchemas.enemies
  .extend({
    inShafts: z
      .strictObject(harmFields)
      .optional()
      .describe(
        'With this it can be put in a shaft, where it flies about its rectangle and hurts at a touch.',
      ),
  })
  .describe('Creatures that fight the hero, beside those of the other games.');

const menaceFields = {
  vigour: scale.describe("Scales its enemies' health."),
  power: scale.describe('Scales their damage.'),
};
const place = idOf(
  'places',
  'Whose rooms and enemies it has: a Xenocore region for a rift, a Spelltanks dungeon for a circle, or a Stillshot chapter for a gauntlet.',
);

const siteSchema = z.strictObject({
  place,
  ...menaceFields,
  waves: z.int().min(1).max(10).describe('How many come.'),
  threat: z.int().min(1).max(40).describe("What a wave's enemies add up to. A tank counts as 1."),
});

const floorSchema = z
  .strictObject({
    ...entryFields,
    room: z.int().min(2).max(1000).describe('The room of the dungeon whose stock and scenery its board has.'),
    portals: z.array(z.enum(PORTAL_WAYS)).max(6).describe('Those that it always has.'),
    morePortals: z.int().min(0).max(2).default(0).describe('Further rifts, circles or gauntlets, by chance.'),
    danger: rangeField(2, 99).describe(
      "A portal's danger. At the middle of this, its enemies are as written below.",
    ),
    rift: siteSchema.describe('What its rifts hold.'),
    circle: siteSchema.describe('What its circles hold.'),
    gauntlet: siteSchema.describe('What its gauntlets hold.'),
    shaft: z.strictObject(menaceFields).describe('How hard its shafts are.'),
    pricePercent: z.number().min(0).max(1000).describe("Its shop's prices, as a share of the fold's."),
    bosses: z.array(idOf('bosses', 'The id of a boss.')).min(1).max(20).describe('The seed picks one.'),
  })
  .describe('A board, a shop and a boss.');

const phaseSchema = z.discriminatedUnion('way', [
  z.strictObject({
    way: z.enum(FIGHT_WAYS).describe('Which kind of room it is fought in.'),
    place,
    enemy: idOf('enemies', 'The id of the enemy.'),
    ...menaceFields,
    hasCircle: z.boolean().default(false).describe('In a circle: standing in the circle drains it.'),
  }),
  z.strictObject({
    way: z
      .literal('shaft')
      .describe('A climb, which ends when no boss is left in it. Its goal does nothing, so bury that.'),
    shaft: idOf('shafts', 'The id of the shaft.'),
    ...menaceFields,
  }),
  z.strictObject({
    way: z.literal('board').describe("A board, with these in place of the floor's enemies."),
    pieces: z
      .array(
        z.strictObject({
          piece: idOf('pieces', 'The id of the piece.'),
          value: z.int().min(1).max(99).describe('Its health, and its damage.'),
        }),
      )
      .min(1)
      .max(8)
      .describe('The first is the boss.'),
  }),
]);

const bossSchema = z
  .strictObject({
    ...entryFields,
    phases: z.array(phaseSchema).min(1).max(8).describe('Played one after another, with no rest.'),
  })
  .describe('What ends a floor.');

const byRarity = z
  .array(z.number().min(0).max(1000))
  .length(RARITIES.length)
  .refine((weights) => weights.some((weight) => weight > 0), 'expected a weight above 0');

const foldSchema = z
  .strictObject({
    ...entryFields,
    hero: idOf('allies', 'The id of the ally that is played.'),
    floors: z.array(idOf('floors', 'The id of a floor.')).min(1).max(MAX_FLOORS).describe('In order.'),
    handTags: tagsField.describe(
      'Added to the boomerang, the spin, every projectile and the hammer, so that what waits for one hears them all.',
    ),
    stillshot: z
      .strictObject({
        damage: scale.describe('Scales every fixed amount of damage.'),
        coins: scale.describe("Scales its enemies' coins."),
        leftOut: z.array(idOf('abilities', 'The id of an ability.')).max(100).describe('Never offered.'),
      })
      .describe('How its larger numbers are brought into line.'),
    gunSlots: z.int().min(1).max(SLOTS.most).describe('On the first floor. Each later one adds another.'),
    restingEnergy: z.int().min(0).max(100).describe('What the bar holds after a fight.'),
    circleSeconds: z.number().min(1).max(300).describe('How long a circle takes to charge.'),
    coinGold: gold.describe("For each of a shaft's coins."),
    shaftGold: gold.describe('For finishing one.'),
    portalGold: gold.describe('For closing any other portal.'),
    portalHealing: z.int().min(0).max(999).describe('The health that closing a portal restores.'),
    bossHealPercent: percentField.describe('Of the maximum, restored after a boss.'),
    rarityWeights: byRarity.describe('How often an upgrade is of each rarity.'),
    bossRarityWeights: byRarity.describe('The same, after a boss.'),
    prices: z
      .strictObject({
        upgrade: gold.describe('Of an upgrade.'),
        part: gold.describe('Of a spell.'),
        ability: gold.describe('Of an ability.'),
        relic: gold.describe('Of a relic.'),
        healing: gold.describe('Of the healing.'),
      })
      .describe('A shop sells one of each.'),
    shopHealing: z.int().min(1).max(999).describe('The health that a shop restores.'),
  })
  .describe('A whole run: its hero, floors, rewards and prices. Only the last is played.');

export const kinds = {
  relics: relicSchema,
  shafts: shaftSchema,
  ...arenaSchemas,
  enemies: enemySchema,
  bosses: bossSchema,
  floors: floorSchema,
  pieces: pieceSchema.describe("Enemies on the board, beside the crawler's own."),
  items: itemSchema.describe("Things that lie on the board, beside the crawler's own."),
  dungeons: dungeonSchema,
  sceneries: scenerySchema,
  folds: foldSchema,
};

export type RelicData = z.infer<typeof relicSchema>;
export type Site = z.infer<typeof siteSchema>;
export type Floor = z.infer<typeof floorSchema>;
export type Phase = z.infer<typeof phaseSchema>;
export type Boss = z.infer<typeof bossSchema>;
export type FoldData = z.infer<typeof foldSchema>;
