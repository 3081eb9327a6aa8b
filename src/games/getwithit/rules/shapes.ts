// Where things are, against rectangles and polygons.

import { lengthOf, type Point } from '../../../engine/arena/geometry.ts';
import { cos, sin } from '../../../engine/core/maths.ts';
import type { Slab } from './level-schema.ts';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function turned({ x, y }: Point, angle: number): Point {
  if (angle === 0) return { x, y };
  const [across, down] = [cos(angle), sin(angle)];
  return { x: x * across - y * down, y: x * down + y * across };
}

/** A point given from a slab's centre, along its own sides. */
export function onSlab(slab: Slab, offset: Point): Point {
  const { x, y } = turned(offset, slab.angle);
  return { x: slab.x + x, y: slab.y + y };
}

/** The middle of its bottom edge. */
export function footOf(slab: Slab): Point {
  return onSlab(slab, { x: 0, y: slab.height / 2 });
}

/** Clockwise, from the top left. */
export function cornersOf(slab: Slab): Point[] {
  const [x, y] = [slab.width / 2, slab.height / 2];
  return [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ].map((corner) => onSlab(slab, corner));
}

/** It is 0 inside. */
export function gapToSlab(slab: Slab, point: Point): number {
  const { x, y } = turned({ x: point.x - slab.x, y: point.y - slab.y }, -slab.angle);
  return lengthOf(Math.max(0, Math.abs(x) - slab.width / 2), Math.max(0, Math.abs(y) - slab.height / 2));
}

export function boundsOf(points: readonly Point[]): Bounds {
  const far = Number.POSITIVE_INFINITY;
  const bounds = { left: far, top: far, right: -far, bottom: -far };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

export function edgesOf(polygon: readonly Point[]): [Point, Point][] {
  return polygon.map((from, index) => [from, polygon[index + 1] ?? polygon[0] ?? from]);
}

/** A ray from a point inside crosses an odd number of edges. */
export function isInside(polygon: readonly Point[], { x, y }: Point): boolean {
  let inside = false;
  let from = polygon.at(-1);
  for (const to of polygon) {
    const spans = from && from.y > y !== to.y > y;
    if (from && spans && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) inside = !inside;
    from = to;
  }
  return inside;
}
