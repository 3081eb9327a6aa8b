// What a player is shown of attacks to come. The view draws these, and bots may read them.

import type { Fields } from './definitions.ts';
import { bearing, type Capsule } from './geometry.ts';
import type { fireFields } from './language/attack-verbs.ts';
import type { chargeFields } from './language/movement-verbs.ts';
import { anglesIn } from './language/patterns.ts';
import { moveInProgress } from './minds.ts';
import { laneOf } from './motion.ts';
import type { Arena, Body } from './state.ts';

export interface Tell {
  /** From 0 as the wind-up begins to 1 as it ends. */
  progress: number;
  /** The ground that a charge will cover. */
  lane: Capsule | undefined;
  /** The directions that shots will leave in, before any operation fans or bends them. */
  shotAngles: number[];
}

/** Shots that leave the body itself, toward its aim. Where any others will go is not settled yet. */
function isAimed({ from, toward }: Fields<typeof fireFields>): boolean {
  return toward === 'aim' && (from === 'self' || from === 'here');
}

export function tellOf(arena: Arena, body: Body): Tell | undefined {
  const { act } = body;
  const move = moveInProgress(body);
  if (act?.stage !== 'windUp' || !move) return undefined;
  const angle = bearing(body, { x: body.aimX, y: body.aimY });
  const tell: Tell = { progress: 1 - act.ticksLeft / act.totalTicks, lane: undefined, shotAngles: [] };
  for (const { name, args } of move.actions) {
    if (name === 'charge') tell.lane = laneOf(arena, body, (args as Fields<typeof chargeFields>).distance);
    if (name !== 'fire') continue;
    const fire = args as Fields<typeof fireFields>;
    if (isAimed(fire)) tell.shotAngles.push(...anglesIn(fire, body.rank, angle, act.done));
  }
  return tell;
}
