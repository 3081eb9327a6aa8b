// Floors, walls and ledges, as an eye would find them.

import type { Point } from '../../../engine/arena/geometry.ts';
import type { Level } from '../rules/level.ts';
import { gapToSlab } from '../rules/shapes.ts';
import { isBuried, type Solid } from '../rules/solids.ts';

/** Ground is followed in strides, each of which may rise or fall this much and still be walked. */
const STRIDE = 0.4;
export const WALKED_RISE = 0.5;
const LIP_STRIDE = 0.15;
const LONGEST_LEDGE = 4;
const LEDGE_SAG = 0.2;
const DEEPEST_DROP = 6;
const ANKLE = 0.2;

/** The distance to the first edge along one axis, or infinity if there is none within `reach`. */
function gapAlong(
  solids: readonly Solid[],
  from: Point,
  axis: 'x' | 'y',
  sign: number,
  reach: number,
): number {
  const across = axis === 'x' ? 'y' : 'x';
  const [wide, tall] = axis === 'x' ? [reach, 0] : [0, reach];
  let nearest = Number.POSITIVE_INFINITY;
  for (const { left, top, right, bottom, corners } of solids) {
    if (from.x + wide < left || from.x - wide > right || from.y + tall < top || from.y - tall > bottom)
      continue;
    let a = corners.at(-1) ?? from;
    for (const b of corners) {
      if (a[across] > from[across] !== b[across] > from[across]) {
        const share = (from[across] - a[across]) / (b[across] - a[across]);
        const gap = (a[axis] + (b[axis] - a[axis]) * share - from[axis]) * sign;
        if (gap >= 0 && gap <= reach) nearest = Math.min(nearest, gap);
      }
      a = b;
    }
  }
  return nearest;
}

export function gapToWall(solids: readonly Solid[], from: Point, side: number, reach: number): number {
  return gapAlong(solids, from, 'x', side, reach);
}

export function hasHeadroom(solids: readonly Solid[], from: Point, metres: number): boolean {
  return gapAlong(solids, from, 'y', -1, metres) > metres;
}

/** The y of the first floor under a point in the air. It is infinite if there is none within `depth`. */
function floorUnder(solids: readonly Solid[], from: Point, depth = DEEPEST_DROP): number {
  return from.y + gapAlong(solids, from, 'y', 1, depth);
}

/** The corner that a ledge shows to one who comes at it heading to `side`. */
export function lipOf(solids: readonly Solid[], onLedge: Point, side: number): Point {
  let lip = onLedge;
  for (let along = LIP_STRIDE; along < LONGEST_LEDGE; along += LIP_STRIDE) {
    const x = onLedge.x - side * along;
    const y = floorUnder(solids, { x, y: lip.y - WALKED_RISE }, 2 * WALKED_RISE);
    if (Math.abs(y - onLedge.y) > LEDGE_SAG) break;
    lip = { x, y };
  }
  return lip;
}

/** Where the ground is at `x`, for one who comes from a height of `y`: on top of any wall up to `tallest`. */
export function groundAt(solids: readonly Solid[], { x, y }: Point, tallest: number): Point | undefined {
  for (let rise = WALKED_RISE; rise <= tallest + WALKED_RISE; rise += WALKED_RISE) {
    const over = { x, y: y - rise };
    if (isBuried(solids, over)) continue;
    const floor = floorUnder(solids, over);
    return Number.isFinite(floor) ? { x, y: floor } : undefined;
  }
  return undefined;
}

export function isSpiked({ traps }: Level, { x, y }: Point): boolean {
  return traps.some((trap) => gapToSlab(trap, { x, y: y - ANKLE }) < ANKLE);
}

/** The ground between two points, a stride at a time, if it leads from the one to the other. */
export function groundBetween(
  solids: readonly Solid[],
  from: Point,
  to: Point,
  tallest: number,
): Point[] | undefined {
  const strides = Math.ceil(Math.abs(to.x - from.x) / STRIDE) || 1;
  const way = [from];
  let last: Point | undefined = from;
  for (let stride = 1; stride <= strides; stride++) {
    last = groundAt(solids, { x: from.x + ((to.x - from.x) * stride) / strides, y: last.y }, tallest);
    if (!last) return undefined;
    way.push(last);
  }
  return Math.abs(last.y - to.y) <= WALKED_RISE ? way : undefined;
}
