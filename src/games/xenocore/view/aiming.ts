import { heroOf, isTouchable, livingEnemies } from '../../../engine/arena/bodies.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import type { Arena } from '../../../engine/arena/state.ts';
import type { Pad } from '../../../engine/core/game.ts';
import { aimOffset } from '../../../platform/input/aim-offset.ts';
import type { Steering } from '../../../platform/input/twin-stick.ts';
import { ACTIONS, bitOf, padFor } from '../rules/pad.ts';
import type { Control } from './scheme.ts';

/** How far off a spell lands when a stick points at nobody. */
const STICK_REACH = 240;

/** `corner` is where the floor begins in the view, whose units the mouse is in. */
export function padOf(steering: Steering<Control>, arena: Arena, corner: Point, assisted: boolean): Pad {
  const { move, aim, down } = steering;
  const onFloor = aim.kind === 'point' ? { ...aim, x: aim.x - corner.x, y: aim.y - corner.y } : aim;
  const targets = livingEnemies(arena).filter(isTouchable);
  return padFor({
    move,
    aim: aimOffset(onFloor, heroOf(arena), targets, { reach: STICK_REACH, assisted }),
    buttons: ACTIONS.reduce((bits, action) => (down.has(action) ? bits | bitOf(action) : bits), 0),
  });
}
