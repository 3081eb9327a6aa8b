// Where to stand in a fight: out of harm's way first, and then at the right distance from the target.

import { type Circle, distance, type Point } from '../arena/geometry.ts';
import type { Arena, Body } from '../arena/state.ts';
import { TILE } from '../arena/terrain.ts';
import { type Course, courseOf, type Gait, HEADINGS, harmAlong, placeOn, STILL } from './courses.ts';
import type { Dangers } from './dangers.ts';

/** A place is judged this far along a course. */
const JUDGED_AT_TICKS = 12;
/** Costs, on the scale of harm, where a hit is about 10. */
const COST = {
  unitOffRange: 0.012,
  unitCrowded: 0.02,
  unitCornered: 0.008,
  unitOffPost: 0.04,
  detour: 1.2,
  turn: 0.12,
  wall: 0.5,
};
/** Between the hero's edge and an enemy's. */
const ELBOW_ROOM = 45;
const WALL_ROOM = 1.5 * TILE;

export interface Stance {
  arena: Arena;
  hero: Body;
  foes: readonly Body[];
  dangers: Dangers;
  target: Body | undefined;
  /** The gap that it wants to the target's edge. */
  range: number;
  /** Ground that it should hold. */
  post?: Circle;
  /** What standing still is worth, on the scale of harm. */
  worthOfStanding?: number;
  /** Scales how much it wants to get at a target that it cannot reach from here. Left out, it is 1. */
  impatience?: number;
}

export interface Step {
  heading: Point;
  harm: number;
  cost: number;
}

export function headingTo(from: Point, to: Point): Point {
  const gap = distance(from, to);
  return gap === 0 ? STILL : { x: (to.x - from.x) / gap, y: (to.y - from.y) / gap };
}

/** The way round whatever hides the target, or lies between it and a hero who wants to be nearer. */
function detourOf({ arena: { layout }, hero, target, range }: Stance): Point | undefined {
  if (!target) return undefined;
  const isPlaced = distance(hero, target) - target.radius < range + TILE && layout.terrain.sees(hero, target);
  return isPlaced ? undefined : headingTo(hero, layout.routes.next(hero, target));
}

/** For being crowded or cornered. */
export function costOfPlace(
  { arena, hero, foes }: Pick<Stance, 'arena' | 'hero' | 'foes'>,
  place: Point,
): number {
  const { width, height } = arena.layout.terrain;
  const fromSide = Math.min(place.x, width - place.x);
  const fromEnd = Math.min(place.y, height - place.y);
  let cost = COST.unitCornered * (Math.max(0, WALL_ROOM - fromSide) + Math.max(0, WALL_ROOM - fromEnd));
  for (const foe of foes) {
    cost += COST.unitCrowded * Math.max(0, ELBOW_ROOM + foe.radius + hero.radius - distance(place, foe));
  }
  return cost;
}

function costOfCourse(stance: Stance, course: Course, gait: Gait, detour: Point | undefined): number {
  const { hero, target, range, post, worthOfStanding, impatience = 1 } = stance;
  const { heading } = course;
  const place = placeOn(course, JUDGED_AT_TICKS);
  const turn = 1 - heading.x * hero.wishX - heading.y * hero.wishY;
  const blocked = Math.max(0, 1 - course.ticks / Math.min(gait.ticks, JUDGED_AT_TICKS));
  let cost = costOfPlace(stance, place) + COST.turn * turn + COST.wall * blocked;
  if (post) cost += COST.unitOffPost * Math.max(0, distance(place, post) + ELBOW_ROOM - post.radius);
  if (worthOfStanding && !detour && heading === STILL) cost -= worthOfStanding;
  if (detour) return cost + impatience * COST.detour * (1 - heading.x * detour.x - heading.y * detour.y);
  return target ? cost + COST.unitOffRange * Math.abs(distance(place, target) - target.radius - range) : cost;
}

export function bestStep(stance: Stance, gait: Gait): Step {
  const { arena, hero, dangers } = stance;
  const detour = detourOf(stance);
  const best: Step = { heading: STILL, harm: 0, cost: Number.POSITIVE_INFINITY };
  const consider = (heading: Point) => {
    const course = courseOf(arena.layout.terrain, hero, heading, gait);
    const placing = costOfCourse(stance, course, gait, detour);
    if (placing >= best.cost) return;
    const harm = harmAlong(course, dangers);
    if (placing + harm >= best.cost) return;
    best.heading = heading;
    best.harm = harm;
    best.cost = placing + harm;
  };
  // A dash cannot stay where it is.
  if (gait.safeTicks <= hero.safeTicks) consider(STILL);
  if (detour) consider(detour);
  HEADINGS.forEach(consider);
  return best;
}
