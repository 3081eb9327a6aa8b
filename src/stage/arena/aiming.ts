import { heroOf, isTouchable, livingEnemies } from '../../engine/arena/bodies.ts';
import type { Point } from '../../engine/arena/geometry.ts';
import { padFor } from '../../engine/arena/pad.ts';
import type { Arena } from '../../engine/arena/state.ts';
import type { Pad } from '../../engine/core/game.ts';
import { type AimHabits, aimOffset } from '../../platform/input/aim-offset.ts';
import type { Steering } from '../../platform/input/twin-stick.ts';

export interface Handling<Action extends string> extends AimHabits {
  /** In the order of their bits, lowest first. */
  actions: readonly Action[];
  /** Where the floor begins in the view, whose units the mouse is in. */
  corner: Point;
}

/** What the player's hands ask of one tick in an arena. */
export function steeredPad<Action extends string>(
  { move, aim, down }: Steering<Action>,
  arena: Arena,
  { actions, corner, ...habits }: Handling<NoInfer<Action>>,
): Pad {
  const onFloor = aim.kind === 'point' ? { ...aim, x: aim.x - corner.x, y: aim.y - corner.y } : aim;
  const targets = livingEnemies(arena).filter(isTouchable);
  return padFor({
    move,
    aim: aimOffset(onFloor, heroOf(arena), targets, habits),
    buttons: actions.reduce((bits, action, bit) => (down.has(action) ? bits | (1 << bit) : bits), 0),
  });
}
