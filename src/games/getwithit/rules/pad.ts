// The controls of one tick, as the four integers of a pad.

import type { Point } from '../../../engine/arena/geometry.ts';
import type { Pad } from '../../../engine/core/game.ts';
import { clamp } from '../../../engine/core/maths.ts';

const FULL_TILT = 100;
const STEPS_A_METRE = 256;

export interface Intent {
  /** From -1, left, to 1. */
  move: number;
  jump: boolean;
  /** The pointer, from the knight's centre, in metres. At (0, 0) the hammer holds its pose. */
  aim: Point;
}

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
export function padFor({ move, jump, aim }: Intent): Pad {
  return [move * FULL_TILT, Number(jump), aim.x * STEPS_A_METRE, aim.y * STEPS_A_METRE].map(
    (value) => Math.round(value) + 0,
  );
}

/** Any pad at all means something. */
export function intentOf([move = 0, jump = 0, aimX = 0, aimY = 0]: Pad): Intent {
  return {
    move: clamp(move / FULL_TILT, -1, 1),
    jump: jump !== 0,
    aim: { x: aimX / STEPS_A_METRE, y: aimY / STEPS_A_METRE },
  };
}
