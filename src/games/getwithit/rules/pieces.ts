// Rock is given to the physics engine as solid convex pieces, and not as a hollow outline, so that whatever is
// pressed into it is pushed out again.

import earcut from 'earcut';
import { distance, type Point } from '../../../engine/arena/geometry.ts';
import { STILL } from './solids.ts';

/** Rapier drops any corner of a polygon that bends by much less than this, and refuses what that leaves flat. */
const LEAST_BEND = 0.02;
/** A triangle with no more bend than this is a line. */
const NO_BEND = 1e-6;

/** The sine of the turn at each corner. Its sign is the way that it turns. */
function bendsOf(polygon: readonly Point[]): number[] {
  return polygon.map((a, index) => {
    const b = polygon[(index + 1) % polygon.length] ?? a;
    const c = polygon[(index + 2) % polygon.length] ?? a;
    return ((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)) / (distance(a, b) * distance(b, c) || 1);
  });
}

/** A plainly convex polygon stays whole, and any other becomes triangles. */
export function convexPiecesOf(polygon: readonly Point[]): (readonly Point[])[] {
  const bends = bendsOf(polygon);
  if (bends.every((bend) => bend > LEAST_BEND) || bends.every((bend) => bend < -LEAST_BEND)) return [polygon];
  const corners = earcut(polygon.flatMap(({ x, y }) => [x, y])).map((index) => polygon[index] ?? STILL);
  const triangles = Array.from({ length: corners.length / 3 }, (_, piece) =>
    corners.slice(piece * 3, piece * 3 + 3),
  );
  return triangles.filter((triangle) => bendsOf(triangle).every((bend) => Math.abs(bend) > NO_BEND));
}
