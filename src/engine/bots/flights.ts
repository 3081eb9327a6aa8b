// Shots that do not fly straight on, as someone who has watched a few sees them.

import { FULL_TURN } from '../arena/geometry.ts';
import { WEAVE_TICKS } from '../arena/shot-steering.ts';
import { OUTWARD, type Shot } from '../arena/state.ts';
import { cos, sin } from '../core/maths.ts';
import type { Flight } from './dangers.ts';

/** A flight is taken for the straight line to where it will be after this long. */
const CHORD_TICKS = 28;
/** In units a tick. */
const RESTING_SPEED = 1;
/** What comes to rest is about to blow up. */
const RESTING_BERTH = 55;
const WEAVE_RATE = FULL_TURN / WEAVE_TICKS;

/** From the way that it points now to the way that it is going on the whole. */
function turnToChord({ curve, spiral, weave, ageTicks }: Shot): number {
  const steady = curve + spiral / Math.sqrt(ageTicks + CHORD_TICKS / 2);
  return (steady * CHORD_TICKS) / 2 - (weave * sin(ageTicks * WEAVE_RATE)) / WEAVE_RATE;
}

export function flightOf(shot: Shot): Flight {
  const { vx, vy, radius, thrust, speed, weave } = shot;
  if (shot.leg !== OUTWARD) return shot;
  if (thrust < 0 && speed < RESTING_SPEED) return { vx: 0, vy: 0, radius: radius + RESTING_BERTH };
  const turn = turnToChord(shot);
  const pace = Math.max(0, 1 + (thrust * CHORD_TICKS) / 2);
  const cosine = cos(turn) * pace;
  const sine = sin(turn) * pace;
  const sway = (Math.abs(weave) * speed) / (WEAVE_RATE * WEAVE_RATE);
  return { vx: vx * cosine - vy * sine, vy: vx * sine + vy * cosine, radius: radius + sway / 2 };
}
