import * as z from 'zod';
import type { Json } from '../core/game.ts';
import { streamSchema } from '../core/random.ts';
import { Kit } from '../effects/kit.ts';
import { MAX_BODY_RADIUS } from './definitions.ts';
import { HEROES } from './events.ts';
import { MAX_COINS, MAX_GENERATIONS, MAX_REMEMBERED, MAX_SHOTS_OF_A_TEAM, MAX_SPELLS } from './limits.ts';
import {
  act,
  amount,
  circle,
  coordinate,
  handling,
  lasting,
  listOf,
  origin,
  pickup,
  point,
  rank,
  real,
  rush,
  step,
  strike,
  team,
  timers,
  whole,
} from './saved-parts.ts';
import {
  type Arena,
  type ArenaContent,
  type Cue,
  HOVERING,
  OUTWARD,
  RETURNING,
  type Recipe,
  STUCK,
  WAITING,
} from './state.ts';
import type { Holdable, Layout } from './types.ts';

/** An exact copy as JSON data. Whatever points at content is written as its id. */
export function save(data: unknown): unknown {
  return JSON.parse(JSON.stringify(data));
}

/** An id in a save, and the entry itself in a state. */
export function pointerTo<Type>(find: (id: string) => Type | undefined) {
  return z.string().transform((id, context) => {
    const type = find(id);
    if (type === undefined) context.addIssue({ code: 'custom', message: `nothing has the id "${id}"` });
    return type ?? z.NEVER;
  });
}

/** The game's own content that an arena points at. */
export interface Finders {
  layout(id: string): Layout | undefined;
  held(id: string): Holdable<Cue> | undefined;
}

function recipeFields(
  content: ArenaContent,
  find: Finders,
  depth = 0,
): { [Field in keyof Recipe]: z.ZodType<Recipe[Field]> } {
  return {
    type: pointerTo((id) => content.shots.find(id)),
    spells: listOf(pointerTo(find.held), MAX_SPELLS),
    payload:
      depth < MAX_GENERATIONS
        ? listOf(z.object(recipeFields(content, find, depth + 1)), MAX_SPELLS)
        : z.tuple([]),
  };
}

/** In the order of `addShot`'s fields, so that a restored shot has the shape of a new one. */
function shotSchema(content: ArenaContent, find: Finders) {
  const { type, ...carried } = recipeFields(content, find);
  const { stoppedBy, curve, homing, speed, thrust, orbit, weave, spiral, guiding, rehitTicks, ...rest } =
    handling;
  return z.object({
    leg: z.literal([OUTWARD, HOVERING, RETURNING, STUCK, WAITING]),
    ...point,
    vx: step,
    vy: step,
    radius: circle.radius,
    ageTicks: whole,
    ticksLeft: z.int(),
    team,
    type,
    stoppedBy,
    struck: listOf(whole, MAX_REMEMBERED),
    curve,
    homing,
    targetId: whole,
    ...{ speed, thrust, orbit, weave, spiral, guiding, rehitTicks },
    beatTicks: whole,
    id: whole,
    ...carried,
    origin,
    generation: whole,
    delayTicks: whole,
    casts: whole,
    ...rest,
  });
}

export function kitSchema(content: ArenaContent, find: Finders) {
  const type = pointerTo((id): Holdable<Cue> | undefined => content.bodies.find(id) ?? find.held(id));
  return listOf(z.object({ type, rank })).transform((held) => new Kit(held));
}

function bodySchema(content: ArenaContent, find: Finders) {
  const status = z.object({ type: pointerTo((id) => content.statuses.find(id)), ...lasting, origin });
  return z.object({
    ...point,
    radius: z.number().min(8).max(MAX_BODY_RADIUS),
    id: whole,
    type: pointerTo((id) => content.bodies.find(id)),
    team,
    kit: kitSchema(content, find),
    masterId: whole,
    power: amount,
    rank,
    lastX: coordinate,
    lastY: coordinate,
    wishX: step,
    wishY: step,
    vx: step,
    vy: step,
    pushX: step,
    pushY: step,
    facing: real,
    aimX: coordinate,
    aimY: coordinate,
    health: amount,
    maxHealth: amount.positive(),
    wounds: amount,
    armour: amount,
    wards: whole.default(0),
    energy: amount,
    spareCoins: whole,
    safeTicks: whole,
    stunTicks: whole,
    lifeTicks: whole,
    phase: whole,
    targetId: whole,
    nextMove: whole,
    act: act.nullable(),
    rush: rush.nullable(),
    statuses: listOf(status),
    timers,
  });
}

/** Reads what `JSON.stringify` made of an arena. */
export function arenaSchema(content: ArenaContent, find: Finders): z.ZodType<Arena> {
  const body = bodySchema(content, find);
  const spawn = { type: pointerTo((id) => content.bodies.find(id)), armoured: z.boolean() };
  const zoneType = pointerTo((id) => content.zones.find(id));
  return z.object({
    layout: pointerTo(find.layout),
    menace: z.object({ vigour: amount, power: amount, kit: kitSchema(content, find) }),
    tick: whole,
    lastId: whole,
    luck: streamSchema,
    bodies: z
      .tuple([body], body)
      .refine((bodies) => bodies.length <= 500, 'there are too many bodies')
      .refine(([hero]) => hero.team === HEROES, "the hero is not on the heroes' team"),
    shots: listOf(shotSchema(content, find), 3 * MAX_SHOTS_OF_A_TEAM),
    zones: listOf(
      z.object({
        type: zoneType,
        ...lasting,
        ...circle,
        id: whole,
        origin,
        anchorId: whole,
        isHazard: z.boolean(),
        timers,
      }),
    ),
    strikes: listOf(strike),
    pickups: listOf(pickup),
    arrivals: listOf(z.object({ ...point, id: whole, ...spawn, masterId: whole, ticksLeft: whole })),
    waves: listOf(listOf(z.object(spawn), 100), 200),
    calmUntil: whole,
    cleared: z.boolean(),
    enemiesSummoned: whole.default(0),
    maxShots: whole.max(MAX_SHOTS_OF_A_TEAM),
    coins: whole.max(MAX_COINS),
    resistancePercent: whole.max(100),
    droppedRules: whole,
    busiestTick: whole,
  });
}

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
function place({ x, y }: { x: number; y: number }): number[] {
  return [x + 0, y + 0];
}

/** What a game's hash covers of its arena. */
export function projectArena(arena: Arena): Json {
  return {
    luck: [...arena.luck],
    coins: arena.coins,
    waves: arena.waves.length,
    bodies: arena.bodies.map((body) => {
      const statuses = body.statuses.map(({ type, ticksLeft }) => [type.id, ticksLeft]);
      return [body.type.id, ...place(body), body.health, body.armour, body.energy, statuses];
    }),
    shots: arena.shots.map(place),
    zones: arena.zones.map((zone) => [zone.type.id, ...place(zone), zone.radius]),
    strikes: arena.strikes.map(place),
    pickups: arena.pickups.map(place),
  };
}
