// Shots that do not fly straight on, as someone who has watched a few sees them.

import { OUTWARD, type Shot } from '../arena/state.ts';
import { cos, sin } from '../core/maths.ts';
import type { Flight } from './dangers.ts';

/** A flight is taken for the straight line to where it will be after this long. */
const CHORD_TICKS = 20;
/** In units a tick. */
const RESTING_SPEED = 1;
/** What comes to rest is about to blow up. */
const RESTING_BERTH = 55;

export function flightOf(shot: Shot): Flight {
  const { vx, vy, radius, thrust, speed } = shot;
  if (shot.leg !== OUTWARD) return shot;
  if (thrust < 0 && speed < RESTING_SPEED) return { vx: 0, vy: 0, radius: radius + RESTING_BERTH };
  const turn = (shot.curve * CHORD_TICKS) / 2;
  const pace = Math.max(0, 1 + (thrust * CHORD_TICKS) / 2);
  const cosine = cos(turn) * pace;
  const sine = sin(turn) * pace;
  return { vx: vx * cosine - vy * sine, vy: vx * sine + vy * cosine, radius };
}
