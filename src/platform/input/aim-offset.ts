import { assistAim, bestInCone } from './aim-assist.ts';
import { CENTRED, lengthOf, type Vector, withLength } from './sticks.ts';
import type { Aim } from './twin-stick.ts';

export interface AimHabits {
  /** How far a direction reaches when no target lies that way. */
  reach: number;
  /** Whether the aim turns onto a target near it. */
  assisted: boolean;
}

/** A direction takes its distance from a target this far to either side. */
const RANGING_CONE = { halfAngleRadians: Math.PI / 7 };
const EVERY_WAY = { halfAngleRadians: Number.POSITIVE_INFINITY };

/**
 * Any aim, as a place relative to the hero. A direction reaches as far as the target that lies that way, and
 * no aim means the nearest target. With neither an aim nor a target, it has no length.
 */
export function aimOffset(aim: Aim, hero: Vector, targets: readonly Vector[], habits: AimHabits): Vector {
  if (aim.kind === 'none') return bestInCone(CENTRED, hero, targets, EVERY_WAY) ?? CENTRED;
  if (aim.kind === 'point') {
    const offset = { x: aim.x - hero.x, y: aim.y - hero.y };
    return habits.assisted ? assistAim(offset, hero, targets) : offset;
  }
  const direction = habits.assisted ? assistAim(aim, hero, targets) : aim;
  const target = bestInCone(direction, hero, targets, RANGING_CONE);
  return withLength(direction, target ? lengthOf(target) : habits.reach);
}
