// What can be stood on, and what touches it. The physics engine moves the knight and his hammer; these answer
// every other question, from plain data, so that bots and views can ask them too.

import { type Circle, distance, lengthOf, type Point } from '../../../engine/arena/geometry.ts';
import { clamp } from '../../../engine/core/maths.ts';
import { type Bounds, boundsOf, edgesOf, isInside } from './shapes.ts';

export interface Solid extends Bounds {
  corners: readonly Point[];
  /** In metres a second. */
  velocity: Point;
  /** Its place among the level's crumbling ground, or -1. */
  crumbling: number;
}

export interface Touch {
  solid: Solid;
  /** It is negative where they overlap. */
  gap: number;
  /** Away from the solid, of length 1. */
  normal: Point;
}

export const STILL: Point = { x: 0, y: 0 };

export function solidOf(corners: readonly Point[], velocity = STILL, crumbling = -1): Solid {
  const { left, top, right, bottom } = boundsOf(corners);
  // Copied so that every corner has one shape, whatever made it.
  return { left, top, right, bottom, corners: corners.map(({ x, y }) => ({ x, y })), velocity, crumbling };
}

function isNear({ left, top, right, bottom }: Bounds, { x, y }: Point, reach: number): boolean {
  return x + reach >= left && x - reach <= right && y + reach >= top && y - reach <= bottom;
}

export function solidsNear(solids: readonly Solid[], point: Point, reach: number): Solid[] {
  const centre = { x: point.x, y: point.y };
  return solids.filter((solid) => isNear(solid, centre, reach));
}

/** Both ends of an edge are out of reach, on the same side. */
function isAside(from: number, to: number, at: number, reach: number): boolean {
  return (from > at + reach && to > at + reach) || (from < at - reach && to < at - reach);
}

/** Every edge that comes within `margin` of a circle. */
export function touchesOf(solids: readonly Solid[], circle: Circle, margin = 0): Touch[] {
  const touches: Touch[] = [];
  const reach = circle.radius + margin;
  // Callers' circles come in many shapes, which makes reading them in a loop slow.
  const centre = { x: circle.x, y: circle.y };
  for (const solid of solids) {
    if (!isNear(solid, centre, reach)) continue;
    let last = solid.corners.at(-1) ?? centre;
    for (const to of solid.corners) {
      const from = last;
      last = to;
      if (isAside(from.x, to.x, centre.x, reach) || isAside(from.y, to.y, centre.y, reach)) continue;
      const [edgeX, edgeY] = [to.x - from.x, to.y - from.y];
      const [x, y] = [centre.x - from.x, centre.y - from.y];
      const share = clamp((x * edgeX + y * edgeY) / (edgeX * edgeX + edgeY * edgeY || 1), 0, 1);
      const [outX, outY] = [x - edgeX * share, y - edgeY * share];
      const away = lengthOf(outX, outY);
      if (away < reach && away > 0) {
        touches.push({ solid, gap: away - circle.radius, normal: { x: outX / away, y: outY / away } });
      }
    }
  }
  return touches;
}

export function isBuried(solids: readonly Solid[], point: Point): boolean {
  return solids.some((solid) => isNear(solid, point, 0) && isInside(solid.corners, point));
}

/** Whether no edge comes between two points. */
export function isInSight(solids: readonly Solid[], from: Point, to: Point): boolean {
  const side = (a: Point, b: Point, { x, y }: Point) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  const crosses = ([a, b]: [Point, Point]) =>
    side(a, b, from) * side(a, b, to) < 0 && side(from, to, a) * side(from, to, b) <= 0;
  return !solidsNear(solids, from, distance(from, to)).some(({ corners }) => edgesOf(corners).some(crosses));
}

/** Whether a circle fits, overlapping nothing by more than `slack`. */
export function isClear(solids: readonly Solid[], circle: Circle, slack = 0): boolean {
  return touchesOf(solids, circle, -slack).length === 0 && !isBuried(solids, circle);
}
