import type { Circle, Point } from '../../../engine/arena/geometry.ts';
import { clamp } from '../../../engine/core/maths.ts';
import type { Slab } from './level-schema.ts';
import { gapToSlab } from './shapes.ts';
import { KNIGHT, KNIGHT_HALF_HEIGHT } from './tuning.ts';

export function feetOf({ x, y }: Point): Circle {
  return { x, y: y + KNIGHT.halfSpine, radius: KNIGHT.radius };
}

export function helmOf({ x, y }: Point): Circle {
  return { x, y: y - KNIGHT.halfSpine, radius: KNIGHT.radius };
}

/** Three circles that fill his capsule. */
export function knightParts(centre: Point): Circle[] {
  return [feetOf(centre), { x: centre.x, y: centre.y, radius: KNIGHT.radius }, helmOf(centre)];
}

export function centreOver({ x, y }: Point): Point {
  return { x, y: y - KNIGHT_HALF_HEIGHT };
}

/** The point of the knight's spine that is nearest to another. */
export function spineNear(knight: Point, { y }: Point): Point {
  return { x: knight.x, y: clamp(y, knight.y - KNIGHT.halfSpine, knight.y + KNIGHT.halfSpine) };
}

export function touchesSlab(knight: Point, slab: Slab, radius = KNIGHT.radius): boolean {
  return gapToSlab(slab, feetOf(knight)) < radius || gapToSlab(slab, helmOf(knight)) < radius;
}
