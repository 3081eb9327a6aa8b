import { lengthOf, type Vector, withLength } from './sticks.ts';

export interface AimCone {
  /** How far to either side of the aim a target may be. */
  halfAngleRadians?: number;
  /** In world units. */
  range?: number;
}

const HALF_ANGLE_RADIANS = Math.PI / 9;

/**
 * The way from the hero to the best target within a cone round an aim. A target at the cone's edge is as good
 * as one dead ahead at twice the distance.
 */
export function bestInCone(
  aim: Vector,
  hero: Vector,
  targets: Iterable<Vector>,
  cone: AimCone,
): Vector | undefined {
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
  return best?.offset;
}

/** Turns an aim, of any length, onto the best target within a cone, if there is one, and keeps its length. */
export function assistAim(aim: Vector, hero: Vector, targets: Iterable<Vector>, cone: AimCone = {}): Vector {
  const offset = bestInCone(aim, hero, targets, cone);
  return offset ? withLength(offset, lengthOf(aim)) : aim;
}

function angleBetween(a: Vector, b: Vector): number {
  return Math.abs(Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y));
}
