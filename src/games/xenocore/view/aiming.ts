import type { Point } from '../../../engine/arena/geometry.ts';
import type { Arena } from '../../../engine/arena/state.ts';
import type { Pad } from '../../../engine/core/game.ts';
import type { Steering } from '../../../platform/input/twin-stick.ts';
import { steeredPad } from '../../../stage/arena/aiming.ts';
import { ACTIONS } from '../rules/pad.ts';
import type { Control } from './scheme.ts';

/** How far off a spell lands when a stick points at nobody. */
const STICK_REACH = 240;

export function padOf(steering: Steering<Control>, arena: Arena, corner: Point, assisted: boolean): Pad {
  return steeredPad(steering, arena, { actions: ACTIONS, corner, reach: STICK_REACH, assisted });
}
