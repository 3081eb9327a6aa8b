import type { Point } from '../../../engine/arena/geometry.ts';
import type { Pad } from '../../../engine/core/game.ts';
import { clamp } from '../../../engine/core/maths.ts';

export const ACTIONS = ['throw', 'spin', 'dash', 'spell'] as const;
export type Action = (typeof ACTIONS)[number];

/** A stick pushed all the way. */
const FULL_TILT = 100;
const LONGEST_AIM = 1400;

/** What the player asks of one tick. */
export interface Intent {
  /** No longer than 1. */
  move: Point;
  /** From the hero, in world units. */
  aim: Point;
  /** A bit for each action that is held down. */
  buttons: number;
}

export function bitOf(action: Action): number {
  return 1 << ACTIONS.indexOf(action);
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
  const tilt = Math.max(FULL_TILT, Math.sqrt(moveX * moveX + moveY * moveY));
  return {
    move: { x: moveX / tilt, y: moveY / tilt },
    aim: { x: clamp(aimX, -LONGEST_AIM, LONGEST_AIM), y: clamp(aimY, -LONGEST_AIM, LONGEST_AIM) },
    buttons: buttons & ((1 << ACTIONS.length) - 1),
  };
}
