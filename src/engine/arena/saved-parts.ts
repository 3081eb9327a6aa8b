// The parts of a saved arena that point at no content.

import * as z from 'zod';
import { MAX_RANK } from '../effects/amounts.ts';
import { FOES, HEROES, PICKUP_KINDS, WILD } from './events.ts';
import { MAX_QUANTITY, MAX_REMEMBERED } from './limits.ts';

// A replay may start from a saved state, so every bound here is one that keeps a tick short.
export const real = z.number().min(-MAX_QUANTITY).max(MAX_QUANTITY);
export const amount = real.min(0);
export const coordinate = z.number().min(-2e5).max(2e5);
export const step = z.number().min(-2000).max(2000);
/** Ids, ticks and counts only ever grow, and their size costs nothing. */
export const whole = z.int().min(0);
export const rank = z.int().min(0).max(MAX_RANK);
export const team = z.literal([HEROES, FOES, WILD]);
export const point = { x: coordinate, y: coordinate };
export const circle = { ...point, radius: z.number().min(0).max(3000) };
export const timers = z.record(z.string(), z.number());

export function listOf<Item extends z.ZodType>(item: Item, most = 1000) {
  return z.array(item).max(most);
}

export const origin = z.object({
  team,
  casterId: whole,
  maker: z.string(),
  source: z.string(),
  tags: listOf(z.string(), 8),
  rank,
  power: amount,
});

export const lasting = { ticksLeft: whole, ageTicks: whole, pulseRate: amount, stacks: whole, stored: real };

export const handling = {
  damage: amount,
  knock: circle.radius,
  speed: step.positive(),
  thrust: real,
  homing: real,
  guiding: real,
  curve: real,
  weave: real,
  spiral: real,
  orbit: circle.radius,
  isCentred: z.boolean(),
  foresight: circle.radius,
  pierce: whole,
  bounces: whole,
  bouncesAfresh: z.boolean(),
  ricochets: whole,
  hoverTicks: z.int(),
  rehitTicks: whole,
  stickTicks: whole,
  stoppedBy: whole,
};

export const act = z.object({
  move: whole,
  stage: z.enum(['windUp', 'gap', 'recover']),
  ticksLeft: z.int(),
  totalTicks: whole,
  done: whole,
});

export const rush = z.object({
  vx: step,
  vy: step,
  ticksLeft: whole,
  damage: amount,
  burrows: z.boolean(),
  lane: z.object({ ...circle, angle: real, length: z.number().min(0).max(1e4) }),
  crossed: listOf(whole, MAX_REMEMBERED),
});

export const strike = z.object({
  ...circle,
  angle: real,
  length: circle.radius,
  origin,
  look: z.string(),
  damage: amount,
  knock: circle.radius,
  totalTicks: whole,
  followId: whole,
  tiedId: whole,
  fromX: coordinate,
  fromY: coordinate,
  id: whole,
  ticksLeft: whole,
});

export const pickup = z.object({
  ...point,
  id: whole,
  kind: z.enum(PICKUP_KINDS),
  amount,
  vx: step,
  vy: step,
  ageTicks: whole,
});
