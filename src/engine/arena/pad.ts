// Two sticks and some buttons, as the five integers of a pad.

import type { Pad } from '../core/game.ts';
import { atan2, clamp } from '../core/maths.ts';
import { ahead, lengthOf, type Point } from './geometry.ts';
import type { Body } from './state.ts';

/** A stick pushed all the way. */
const FULL_TILT = 100;
const LONGEST_AIM = 1400;
/** With no aim given, the hero aims this far the way they face. */
const DEFAULT_AIM = 200;

/** What the player asks of one tick. */
export interface Intent {
  /** No longer than 1. */
  move: Point;
  /** From the hero, in world units. */
  aim: Point;
  /** A bit for each action that is held down. A game ignores the bits that it has no action for. */
  buttons: number;
}

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
function whole(value: number): number {
  return Math.round(value) + 0;
}

export function padFor({ move, aim, buttons }: Intent): Pad {
  return [whole(move.x * FULL_TILT), whole(move.y * FULL_TILT), whole(aim.x), whole(aim.y), buttons];
}

/** Any pad at all means something, and none moves the hero faster than a real stick can. */
export function intentOf([moveX = 0, moveY = 0, aimX = 0, aimY = 0, buttons = 0]: Pad): Intent {
  const tilt = Math.max(FULL_TILT, lengthOf(moveX, moveY));
  return {
    move: { x: moveX / tilt, y: moveY / tilt },
    aim: { x: clamp(aimX, -LONGEST_AIM, LONGEST_AIM), y: clamp(aimY, -LONGEST_AIM, LONGEST_AIM) },
    buttons,
  };
}

/** The hero faces the aim or, with none, the way they move. */
export function steerHero(hero: Body, { move, aim }: Intent): void {
  const aims = aim.x !== 0 || aim.y !== 0;
  hero.wishX = move.x;
  hero.wishY = move.y;
  if (aims) hero.facing = atan2(aim.y, aim.x);
  else if (move.x !== 0 || move.y !== 0) hero.facing = atan2(move.y, move.x);
  const point = aims ? { x: hero.x + aim.x, y: hero.y + aim.y } : ahead(hero, hero.facing, DEFAULT_AIM);
  hero.aimX = point.x;
  hero.aimY = point.y;
}
