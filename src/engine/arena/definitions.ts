// The fields of the arena's kinds of content, apart from their effects, which `content.ts` adds.

import * as z from 'zod';
import { entryFields, lookOf, spriteField } from '../content/fields.ts';
import { figureField, tagField } from '../effects/amounts.ts';
import { statusFields } from '../effects/statuses.ts';
import { shotOperationsField } from './shot-operations.ts';

/** No wind-up is shorter, and no strike on the hero lands with less warning. */
export const SHORTEST_WARNING_SECONDS = 0.4;

export const MAX_BODY_RADIUS = 60;

export const lengthField = z.number().min(0).max(3000);
export const tagsField = z.array(tagField).max(6);
const secondsField = z.number().min(0).max(600);

export const describedFields = {
  ...entryFields,
  text: z
    .string()
    .max(400)
    .optional()
    .describe('Wording to show in place of the generated one. "{1}" stands for its first number, and so on.'),
};

const tagged = {
  ...describedFields,
  tags: tagsField.default([]).describe('Words that its damage carries, and that conditions can ask for.'),
};

export const shotOperationsOfHolder = shotOperationsField.describe(
  "Changes to its holder's shots, in order.",
);

export const statusTypeFields = { ...tagged, look: lookOf('statuses'), ...statusFields };

export const zoneTypeFields = {
  ...tagged,
  look: lookOf('zones'),
  seconds: statusFields.seconds,
  radius: figureField(8, 900).describe('At first.'),
  growth: z.number().min(0).max(600).default(0).describe('Added to the radius each second.'),
  pull: z.number().min(0).max(900).default(0).describe('How fast it draws enemies to its centre, a second.'),
  solid: z.boolean().default(false).describe('Enemies cannot enter it, and it stops their shots.'),
  modifies: z
    .enum(['foes', 'friends'])
    .default('foes')
    .describe('Whose stats it changes while they touch it.'),
  edgePercent: z.number().min(0).max(100).default(100).describe("Its modifiers' strength at its edge."),
  most: z.int().min(1).max(24).default(6).describe('One more than this ends the oldest.'),
};

export const shotTypeFields = {
  ...tagged,
  look: lookOf('shots'),
  damage: figureField(0, 10_000).describe('For each hit.'),
  knock: lengthField.default(0).describe('How far a hit pushes. A hit that pushes also staggers.'),
  speed: z.number().min(10).max(6000).describe('In units a second. A tile is 48 units.'),
  range: z.number().min(10).max(20_000).describe('How far it flies.'),
  radius: z.number().min(1).max(120).describe('Of what it hits with.'),
  trails: z.boolean().default(false).describe('It sets off its owner\'s "flight" rules ten times a second.'),
  operations: shotOperationsField.describe("How it flies, before its owner's changes."),
};

export const bodyTypeFields = {
  ...tagged,
  sprite: spriteField,
  about: z.string().max(200).default('').describe('What the player is told of it.'),
  health: z.number().min(1).max(1e6).describe('Before the room scales it.'),
  radius: z.number().min(8).max(MAX_BODY_RADIUS).describe('Of its body. A tile is 48 units.'),
  speed: z.number().min(0).max(900).describe('In units a second.'),
  weight: z.number().min(0.1).max(1000).default(1).describe('Divides every push and pull.'),
  boss: z
    .boolean()
    .default(false)
    .describe('A boss is never staggered or stunned, and its summons die with it.'),
  graceSeconds: secondsField.default(0).describe('How long it is safe after being hurt.'),
  lifeSeconds: figureField(0, 600).default(0).describe('It vanishes after this long; never, if 0.'),
  most: z.int().min(1).max(24).default(4).describe('It is not summoned while this many are about.'),
  coins: z.int().min(0).max(999).default(0).describe('Dropped when it dies, unless it was summoned.'),
  spareCoins: z.int().min(0).max(999).default(0).describe('The most that effects can shake out of it.'),
  guardDegrees: z.number().min(0).max(300).default(0).describe('The arc in front in which it blocks shots.'),
  lowersGuard: z.boolean().default(false).describe('Its guard is down for the whole of each move.'),
  scratchPercent: z
    .number()
    .min(0)
    .max(100)
    .default(0)
    .describe(
      'The share of lost health that scratch health loses too. Past scratch health, healing is halved.',
    ),
  gathersWithin: lengthField
    .optional()
    .describe('For a hero: until the room is cleared, pickups further off than this lie where they fell.'),
  turnDegrees: z.number().min(10).max(21_600).default(21_600).describe('How fast it turns, a second.'),
  operations: shotOperationsOfHolder,
};

export const moveFields = {
  within: lengthField.default(3000).describe('The target must be this near.'),
  beyond: lengthField.default(0).describe('The target must be this far.'),
  inSight: z.boolean().default(false).describe('No cover may be in the way.'),
  clearPath: z.boolean().default(false).describe('It must be able to walk straight to the target.'),
  once: z.boolean().default(false).describe('It is made once for each target.'),
  windUp: secondsField.min(SHORTEST_WARNING_SECONDS).describe('Seconds of warning, standing still.'),
  mobile: z.boolean().default(false).describe('It keeps steering through the move, and never stands still.'),
  tracks: z.boolean().default(false).describe('The aim follows the target. Otherwise the wind-up fixes it.'),
  times: z.int().min(1).max(99).default(1).describe('How often the actions are done.'),
  gap: secondsField
    .min(0.05)
    .optional()
    .describe('Seconds between those. With none, each is wound up afresh.'),
  recover: secondsField.default(0).describe('Seconds of standing still afterwards.'),
  cooldown: secondsField.default(0).describe('Seconds from its end until it can be made again.'),
};

export const phaseFields = {
  belowPercent: z
    .number()
    .min(1)
    .max(100)
    .default(100)
    .describe('It begins, for good, below this much health.'),
  sprite: spriteField.optional().describe('Its look in this phase.'),
  steer: z
    .enum(['chase', 'keepAway', 'circle', 'roam', 'tend'])
    .describe(
      'Run at an enemy; stay in range and sight of one; do that while going round it; wander the room; or pick an ally at random and stand by it.',
    ),
  near: lengthField.describe('Chasing or tending, it stops here. Otherwise it keeps this far off.'),
  far: lengthField.default(0).describe('Keeping away or circling, it closes in from here.'),
  inTurn: z.boolean().default(false).describe('Moves take turns. Otherwise it makes the first that it can.'),
  rest: secondsField.default(0).describe('Seconds of walking between any two moves.'),
};

export const layoutFields = {
  ...entryFields,
  rows: z
    .array(z.string().regex(/^[.#~^]{4,64}$/, 'expected 4 to 64 of "." "#" "~" and "^"'))
    .min(4)
    .max(64)
    .refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'expected rows of one length')
    .describe('Tiles: "." floor, "#" cover, "~" a pool that stops feet but not shots, "^" a hazard.'),
};

export type Fields<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;
