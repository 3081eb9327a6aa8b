import { lengthOf, type Vector, withLength } from './sticks.ts';

export interface AimCone {
  /** How far to either side of the aim a target may be. */
  halfAngleRadians?: number;
  /** In world units. */
  range?: number;
}

const HALF_ANGLE_RADIANS = Math.PI / 9;

/**
 * Turns an aim, of any length, onto the best target within a cone, and keeps its length. A target at the
 * cone's edge is as good as one dead ahead at twice the distance. With no target there, the aim is unchanged.
 */
export function assistAim(aim: Vector, hero: Vector, targets: Iterable<Vector>, cone: AimCone = {}): Vector {
  const { halfAngleRadians = HALF_ANGLE_RADIANS, range = Number.POSITIVE_INFINITY } = cone;
  let best: { offset: Vector; cost: number } | undefined;
  for (const target of targets) {
    const offset = { x: target.x - hero.x, y: target.y - hero.y };
    const distance = lengthOf(offset);
    const angle = angleBetween(aim, offset);
    if (distance === 0 || distance > range || angle >= halfAngleRadians) continue;
    const cost = distance * (1 + angle / halfAngleRadians);
    if (!best || cost < best.cost) best = { offset, cost };
  }
  return best ? withLength(best.offset, lengthOf(aim)) : aim;
}

function angleBetween(a: Vector, b: Vector): number {
  return Math.abs(Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y));
}
