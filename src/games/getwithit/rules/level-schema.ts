// A level as the rules see it: in metres, with y pointing down. `maps/` makes one from a Tiled map.

import * as z from 'zod';
import { entryFields, idOf, pictureIn } from '../../../engine/content/fields.ts';

/** No part of a level is further than this from the map's top left corner, either way. */
export const FURTHEST = 1000;

export const MAX_TRAPS = 500;
export const MAX_ENEMIES = 150;

export const SCENERIES = ['gatehouse', 'cistern', 'well', 'ossuary', 'foundry', 'belfry'] as const;
export const LESSONS = ['walk', 'jump', 'swing', 'vault', 'hook', 'push', 'pogo'] as const;
export const MOVES = ['walk', 'jump', 'vault', 'hook', 'push', 'pogo', 'ride'] as const;

const metres = z.number().min(-FURTHEST).max(FURTHEST);
const extent = z.number().min(0).max(FURTHEST);

const pointFields = { x: metres.describe('To the right.'), y: metres.describe('Down.') };
const point = z.strictObject(pointFields);

/** A rectangle, placed by its centre. */
export const slabFields = {
  ...pointFields,
  width: extent.describe('Before it is turned.'),
  height: extent.describe('Before it is turned.'),
  angle: z.number().min(-7).max(7).default(0).describe('In radians, clockwise.'),
};
const slab = z.strictObject(slabFields);

export const lineSchema = z.strictObject({
  speaker: z
    .string()
    .max(40)
    .describe('The name of one of the speakers. Any other is shown with no portrait.'),
  text: z.string().min(1).max(240).describe('Plain text. Words between *stars* stand out.'),
});
const lines = z.array(lineSchema).max(30);

function listOf<Item extends z.ZodType>(item: Item, most: number, about: string) {
  return z.array(item).max(most).default([]).describe(about);
}

export const levelSchema = z
  .strictObject({
    ...entryFields,
    parSeconds: z.int().min(1).max(3600).optional().describe('The time to beat.'),
    scenery: z.enum(SCENERIES).default('gatehouse').describe('Its stone, its backdrop and its music.'),
    rocks: z
      .array(z.array(point).min(3).max(500))
      .min(1)
      .max(2000)
      .describe('Solid ground, as the corners of polygons. They may be concave, and may overlap.'),
    start: point.describe("Where the knight's feet begin."),
    goal: z
      .strictObject({
        ...slabFields,
        figure: z.enum(['door', 'lady']).default('door').describe('What stands there.'),
        lines: lines.default([]).describe('Said on reaching it.'),
      })
      .describe('Entering it finishes the level.'),
    traps: listOf(
      z.strictObject({ ...slabFields, trap: idOf('traps', 'The id of the trap.') }),
      MAX_TRAPS,
      'Beds of spikes. They point up, before they are turned.',
    ),
    enemies: listOf(
      z.strictObject({ ...slabFields, enemy: idOf('enemies', 'The id of the enemy.') }),
      MAX_ENEMIES,
      'One that seeks starts with its feet at the bottom of its rectangle. One that patrols keeps inside it.',
    ),
    coins: listOf(point, 1000, 'Their centres.'),
    checkpoints: listOf(point, 100, 'Where the knight stands on coming back to one.'),
    dialogues: listOf(
      z.strictObject({ ...slabFields, lines: lines.min(1).describe('What is said.') }),
      100,
      'Entering one starts it.',
    ),
    movers: listOf(
      z.strictObject({
        ...slabFields,
        travel: point.describe('From where it starts to where it turns back.'),
        seconds: z.number().min(1).max(120).describe('For the way there and back.'),
        phasePercent: z.number().min(0).max(100).default(0).describe('How much of that has passed at first.'),
      }),
      100,
      'Ground that goes to and fro.',
    ),
    crumbling: listOf(slab, 300, 'Ground that falls away soon after it is touched, and later comes back.'),
    lessons: listOf(
      z.strictObject({ ...slabFields, lesson: z.enum(LESSONS).describe('Which.') }),
      100,
      'While the knight is in one, a prompt teaches that move, until it has been learnt.',
    ),
    props: listOf(
      z.strictObject({
        ...pointFields,
        sprite: pictureIn(['props'], 'Its picture: one from "art", or one of the built-in props.'),
      }),
      1000,
      'Decoration, placed by its foot.',
    ),
    route: listOf(
      z.strictObject({
        ...pointFields,
        move: z.enum(MOVES).default('walk').describe('How to get here from the waypoint before.'),
        forCoins: z.boolean().default(false).describe('It is on a detour, made only to collect every coin.'),
      }),
      2000,
      "Waypoints for the bots, in order: where the knight's feet go.",
    ),
  })
  .describe(
    'Levels, in metres with y pointing down, in the order that they are played. Tiled makes one more easily.',
  );

export type LevelData = z.infer<typeof levelSchema>;
export type Slab = z.infer<typeof slab>;
export type Line = z.infer<typeof lineSchema>;
export type Scenery = LevelData['scenery'];
