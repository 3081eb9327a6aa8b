// What a level's schema cannot see: whether its shapes make sense together.

import { lengthOf, type Point } from '../../../../engine/arena/geometry.ts';
import { fieldName } from '../../../../engine/core/bad-input.ts';
import { sum } from '../../../../engine/core/maths.ts';
import { FURTHEST, type LevelData } from '../level-schema.ts';
import { type Bounds, boundsOf, cornersOf, edgesOf, isInside } from '../shapes.ts';

const MAX_SQUARE_METRES = 250_000;
/** Of all the rocks together. It bounds the work of checking them, and of colliding with them. */
const MAX_CORNERS = 20_000;
const MAX_MOVER_METRES_PER_SECOND = 12;
/** About one pixel. */
const LEAST_SQUARE_METRES = 0.001;
/** Above the feet, in metres: the knight's ankles, waist and head. */
const BODY_HEIGHTS = [0.1, 0.7, 1.3];

export const TOO_FAR = `it reaches more than ${FURTHEST} m from the map's top left corner`;

export interface Flaw {
  /** To a part of the level. It is empty for the whole. */
  path: PropertyKey[];
  problem: string;
}

/** Twice the area of the triangle, and signed by which way it turns. */
function turnOf(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function straddles([from, to]: [Point, Point], [a, b]: [Point, Point]): boolean {
  return turnOf(a, b, from) * turnOf(a, b, to) <= 0;
}

function spansOverlap([a, b]: [Point, Point], [c, d]: [Point, Point], axis: 'x' | 'y'): boolean {
  return (
    Math.min(a[axis], b[axis]) <= Math.max(c[axis], d[axis]) &&
    Math.min(c[axis], d[axis]) <= Math.max(a[axis], b[axis])
  );
}

function meet(one: [Point, Point], other: [Point, Point]): boolean {
  const areNear = spansOverlap(one, other, 'x') && spansOverlap(one, other, 'y');
  return areNear && straddles(one, other) && straddles(other, one);
}

function problemOfRock(rock: readonly Point[]): string | undefined {
  const edges = edgesOf(rock);
  // Unsigned, because the two halves of a bow tie would cancel out.
  const swept = sum(edges, ([from, to]) => Math.abs(turnOf(rock[0] ?? from, from, to))) / 2;
  if (swept < LEAST_SQUARE_METRES) return 'it has no area: its corners are in one line';
  const crosses = edges.some((edge, index) =>
    edges.slice(index + 2, index === 0 ? -1 : undefined).some((later) => meet(edge, later)),
  );
  return crosses ? 'its outline crosses or touches itself. Untangle it, or draw it as two rocks' : undefined;
}

export function isInRock(rocks: LevelData['rocks'], point: Point): boolean {
  return rocks.some((rock) => isInside(rock, point));
}

export function isBuried(rocks: LevelData['rocks'], { x, y }: Point): boolean {
  return BODY_HEIGHTS.some((height) => isInRock(rocks, { x, y: y - height }));
}

/** Each part of the level, with the points that it reaches. */
function partsOf(level: LevelData): { path: PropertyKey[]; points: Point[] }[] {
  const slabs = ['traps', 'enemies', 'dialogues', 'crumbling', 'lessons'] as const;
  const spots = ['coins', 'checkpoints', 'props', 'route'] as const;
  return [
    { path: ['start'], points: [level.start] },
    { path: ['goal'], points: cornersOf(level.goal) },
    ...level.rocks.map((points, index) => ({ path: ['rocks', index], points })),
    ...level.movers.map((mover, index) => {
      const turningBack = { ...mover, x: mover.x + mover.travel.x, y: mover.y + mover.travel.y };
      return { path: ['movers', index], points: [mover, turningBack].flatMap(cornersOf) };
    }),
    ...slabs.flatMap((field) =>
      level[field].map((slab, index) => ({ path: [field, index], points: cornersOf(slab) })),
    ),
    ...spots.flatMap((field) =>
      level[field].map((spot, index) => ({ path: [field, index], points: [spot] })),
    ),
  ];
}

/** The box round everything in it. */
export function extentOf(level: LevelData): Bounds {
  return boundsOf(partsOf(level).flatMap(({ points }) => points));
}

/** The level must have passed its schema, which bounds its lists. */
export function* flawsIn(level: LevelData): Generator<Flaw> {
  const corners = sum(level.rocks, (rock) => rock.length);
  if (corners > MAX_CORNERS) {
    yield { path: [], problem: `its rocks have ${corners} corners in all, and the most is ${MAX_CORNERS}` };
    return;
  }
  for (const { path, points } of partsOf(level)) {
    const isTooFar = points.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > FURTHEST);
    if (isTooFar) yield { path, problem: TOO_FAR };
  }
  const { left, top, right, bottom } = extentOf(level);
  if ((right - left) * (bottom - top) > MAX_SQUARE_METRES) {
    const size = `${Math.ceil(right - left)} by ${Math.ceil(bottom - top)} m`;
    yield { path: [], problem: `it spans ${size}, and the most is ${MAX_SQUARE_METRES} square metres` };
  }
  for (const [index, rock] of level.rocks.entries()) {
    const problem = problemOfRock(rock);
    if (problem) yield { path: ['rocks', index], problem };
  }
  const buried = 'it is buried in rock: the knight needs 1.4 m of air above it';
  if (isBuried(level.rocks, level.start)) yield { path: ['start'], problem: buried };
  for (const [index, checkpoint] of level.checkpoints.entries()) {
    if (isBuried(level.rocks, checkpoint)) yield { path: ['checkpoints', index], problem: buried };
  }
  for (const [index, { travel, seconds }] of level.movers.entries()) {
    // It moves as a cosine, so half way along it has π/2 times its average speed.
    const peakTimesSeconds = Math.PI * lengthOf(travel.x, travel.y);
    const leastSeconds = peakTimesSeconds / MAX_MOVER_METRES_PER_SECOND;
    if (seconds >= leastSeconds) continue;
    const speed = `it reaches ${Math.ceil((peakTimesSeconds / seconds) * 10) / 10} m/s, and the most is ${MAX_MOVER_METRES_PER_SECOND}`;
    const remedy = `Shorten its way, or give it ${Math.ceil(leastSeconds * 10) / 10} seconds or more`;
    yield { path: ['movers', index], problem: `${speed}. ${remedy}` };
  }
}

/** The first thing wrong with a level that has passed its schema, if anything is. */
export function checkLevel(level: LevelData): string | undefined {
  const [flaw] = flawsIn(level);
  if (!flaw) return undefined;
  return flaw.path.length > 0 ? `${fieldName(flaw.path)}: ${flaw.problem}` : flaw.problem;
}
