// A point placed by eye is often a few pixels into the floor.

import type { Point } from '../../../../engine/arena/geometry.ts';
import { lerp } from '../../../../engine/core/maths.ts';
import type { LevelData } from '../level-schema.ts';
import { edgesOf } from '../shapes.ts';
import { isInRock } from './check-level.ts';
import { rounded } from './placing.ts';

const MAX_LIFT_METRES = 0.5;
/** Far enough from an edge to be plainly on one side of it. */
const HAIR_METRES = 0.001;
/** Rocks that overlap more often than this under one pair of feet are not a floor. */
const MAX_EDGES_TRIED = 8;

/** Feet a little way into rock are moved straight up to its surface. Any others stay where they are. */
export function liftedOut(rocks: LevelData['rocks'], feet: Point): Point {
  const { x, y } = feet;
  const isOpenAbove = (height: number) => !isInRock(rocks, { x, y: height - HAIR_METRES });
  if (isOpenAbove(y)) return feet;
  const heights = rocks
    .flatMap(edgesOf)
    .filter(([from, to]) => from.x > x !== to.x > x)
    .map(([from, to]) => rounded(lerp(from.y, to.y, (x - from.x) / (to.x - from.x))))
    .filter((height) => height < y && height >= y - MAX_LIFT_METRES);
  const lowestFirst = [...new Set(heights)].sort((a, b) => b - a);
  return { x, y: lowestFirst.slice(0, MAX_EDGES_TRIED).find(isOpenAbove) ?? y };
}
