// What a player is shown of attacks to come. The view draws these, and bots may read them.

import { cos, sin } from '../core/maths.ts';
import type { Fields } from './definitions.ts';
import { bearing, type Capsule } from './geometry.ts';
import { anglesIn, type Pattern } from './language/attack-verbs.ts';
import type { chargeFields } from './language/movement-verbs.ts';
import { moveInProgress } from './minds.ts';
import type { Arena, Body } from './state.ts';
import { STOPS_BODIES } from './terrain.ts';

export interface Tell {
  /** From 0 as the wind-up begins to 1 as it ends. */
  progress: number;
  /** The ground that a charge will cover. */
  lane: Capsule | undefined;
  /** The directions that shots will leave in. */
  shotAngles: number[];
}

export function tellOf({ layout }: Arena, body: Body): Tell | undefined {
  const { act, x, y, radius } = body;
  const move = moveInProgress(body);
  if (act?.stage !== 'windUp' || !move) return undefined;
  const angle = bearing(body, { x: body.aimX, y: body.aimY });
  const tell: Tell = { progress: 1 - act.ticksLeft / act.totalTicks, lane: undefined, shotAngles: [] };
  for (const { name, args } of move.actions) {
    if (name === 'fire') tell.shotAngles.push(...anglesIn(args as Pattern, body.rank, angle, act.done));
    if (name !== 'charge') continue;
    const { distance } = args as Fields<typeof chargeFields>;
    const free = layout.terrain.freeShare(x, y, cos(angle) * distance, sin(angle) * distance, STOPS_BODIES);
    tell.lane = { x, y, radius, angle, length: distance * free };
  }
  return tell;
}
