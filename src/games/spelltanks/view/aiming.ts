import type { Arena } from '../../../engine/arena/state.ts';
import type { Pad } from '../../../engine/core/game.ts';
import type { Steering } from '../../../platform/input/twin-stick.ts';
import { steeredPad } from '../../../stage/arena/aiming.ts';
import { FLOOR } from './backdrop/floor-plan.ts';
import type { Control } from './scheme.ts';

/** In the order of their bits. */
const PAD_ACTIONS: readonly Control[] = ['fire', 'use'];
/** How far off the aim is, for a shot that follows it, when a stick points at nobody. */
const STICK_REACH = 320;

export function padOf(steering: Steering<Control>, arena: Arena, assisted: boolean): Pad {
  return steeredPad(steering, arena, { actions: PAD_ACTIONS, corner: FLOOR, reach: STICK_REACH, assisted });
}
