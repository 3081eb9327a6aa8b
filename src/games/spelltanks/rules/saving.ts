import * as z from 'zod';
import { coordinate } from '../../../engine/arena/saved-parts.ts';
import { arenaSchema, pointerTo } from '../../../engine/arena/saving.ts';
import { tallySchema } from '../../../engine/arena/tally.ts';
import { type Faults, restoring } from '../../../engine/core/restoring.ts';
import { ROOM_KINDS } from './content-schema.ts';
import type { Content } from './content-types.ts';
import { rowOf, sparesBeside } from './gun/parts.ts';
import { huntSchema, type State } from './state.ts';
import { MAP_REACH, MAX_FITTINGS, MAX_PARTS, SLOTS } from './tuning.ts';

export const whole = z.int().min(0).max(1e9);
/** Far past any run, and small enough to count through. */
export const levelField = whole.max(10_000);
export const MAX_ROOMS = (2 * MAP_REACH.x + 1) * (2 * MAP_REACH.y + 1);

function faultsOf(content: Content, { rooms, at, parts, row, arena }: State): Faults {
  const { health, wounds, maxHealth } = arena.bodies[0];
  return {
    'it is in a room that its dungeon lacks': rooms[at]?.layout !== arena.layout,
    'its gun has a part that it does not own': !sparesBeside(parts, row),
    'it has lost its starting projectile': !parts.includes(content.firstProjectile),
    'its health is above its scratch health': health > Math.ceil(maxHealth - wounds),
    'its first body is not the hero': arena.bodies[0].type !== content.hero,
  };
}

function stateSchemaFor(content: Content): z.ZodType<State> {
  const part = pointerTo((id) => content.parts.find(id));
  const findLayout = (id: string) => content.layouts.find(id);
  const findSpell = (id: string) => {
    const found = content.parts.find(id);
    return found?.kind === 'spell' ? found : undefined;
  };
  const row = z
    .array(part.nullable())
    .min(1 + SLOTS.first)
    .max(1 + SLOTS.most)
    .transform((places, context) => {
      const found = rowOf(places);
      if (!found) context.addIssue({ code: 'custom', message: 'expected a projectile first' });
      return found ?? z.NEVER;
    });
  const room = z.object({
    x: z.int().min(-MAP_REACH.x).max(MAP_REACH.x),
    y: z.int().min(-MAP_REACH.y).max(MAP_REACH.y),
    kind: z.enum(ROOM_KINDS),
    distance: whole.max(MAX_ROOMS),
    layout: pointerTo(findLayout),
    presets: z.array(pointerTo((id) => content.presets.find(id))).max(3),
    visited: z.boolean(),
    cleared: z.boolean(),
    used: z.boolean(),
    charge: z.int().min(-1),
  });
  return z.object({
    seed: z.string(),
    tick: whole,
    level: levelField,
    rooms: z.array(room).max(MAX_ROOMS),
    at: whole,
    explored: whole,
    row,
    parts: z.array(part).max(MAX_PARTS),
    fittings: z.array(pointerTo((id) => content.fittings.find(id))).max(MAX_FITTINGS),
    hunts: z.array(huntSchema).max(content.presets.all.length),
    tally: tallySchema,
    hasWon: z.boolean(),
    arena: arenaSchema(content, {
      layout: findLayout,
      held: (id) => findSpell(id) ?? content.fittings.find(id),
    }),
    buttons: whole,
    loot: z.array(z.object({ x: coordinate, y: coordinate, part, ageTicks: whole })).max(MAX_PARTS),
    clearedAt: whole,
    choice: z
      .discriminatedUnion('kind', [
        z.object({ kind: z.literal('offer'), parts: z.array(part).min(1).max(9) }),
        z.object({ kind: z.literal('victory') }),
      ])
      .nullable(),
    slainBy: z.string().nullable(),
    outcome: z.enum(['won', 'lost']).nullable(),
  });
}

export const restore = restoring(stateSchemaFor, faultsOf);
