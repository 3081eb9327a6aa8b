// Where to go, when every step costs shots: nowhere, unless something will hurt or the target is out of reach.

import { distance, isWithin, type Point } from '../../../engine/arena/geometry.ts';
import type { Arena, Body } from '../../../engine/arena/state.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { courseOf, type Gait, HEADINGS, harmAlong, placeOn, STILL } from '../../../engine/bots/courses.ts';
import type { Dangers } from '../../../engine/bots/dangers.ts';
import { costOfPlace, headingTo } from '../../../engine/bots/footwork.ts';
import { pathsOver } from './paths.ts';

/** A place is judged this far along a course. A sidestep ends there. */
const SIDESTEP_TICKS = 12;
/** Costs, on the scale of harm, where a hit is about 10. */
const COST = { lostShot: 1.3, step: 0.25, errand: 1.6, unitTooNear: 0.012, turn: 0.1 };
/** A unit off the range that it wants is as bad as this much more walking. */
const OFF_RANGE_WALK = 1.5;
/** It looks for a new place once the target is this much further off than it wants. */
export const RANGE_SLACK = 1.5 * TILE;

export interface Footing {
  arena: Arena;
  hero: Body;
  foes: readonly Body[];
  dangers: Dangers;
  gait: Gait;
  target: Body | undefined;
  /** It backs away from a target that is nearer than this. */
  nearest: number;
  /** Somewhere that it would sooner be. */
  errand: Point | undefined;
  /** Standing still now would loose a shot that could hit. */
  hasShot: boolean;
}

/** The handiest tile with a line of sight to the target, from about this far. */
export function vantageOn({ layout: { terrain } }: Arena, hero: Body, target: Body, range: number): Point {
  const walks = pathsOver(terrain).walksFrom(hero);
  let best: Point = target;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const spot of terrain.floor) {
    const gap = distance(spot, target);
    const cost = (walks[terrain.tileAt(spot)] ?? leastCost) + OFF_RANGE_WALK * Math.abs(gap - range);
    if (cost >= leastCost || gap > range + RANGE_SLACK / 2 || !terrain.sees(spot, target)) continue;
    best = spot;
    leastCost = cost;
  }
  return best;
}

function costOfEnding(footing: Footing, place: Point): number {
  const { target, nearest } = footing;
  const tooNear = target && isWithin(place, target, nearest) ? nearest - distance(place, target) : 0;
  return costOfPlace(footing, place) + COST.unitTooNear * tooNear;
}

export function bestHeading(footing: Footing): Point {
  const { arena, hero, dangers, gait, errand, hasShot } = footing;
  const { terrain } = arena.layout;
  const way = errand && headingTo(hero, pathsOver(terrain).next(hero, errand));
  const stepCost = hasShot ? COST.lostShot : COST.step;
  const standing = { hero, heading: STILL, speed: gait.speed, ticks: 0, safeTicks: gait.safeTicks };
  let best = STILL;
  let leastCost = harmAlong(standing, dangers) + costOfEnding(footing, hero) + (way ? COST.errand : 0);

  for (const heading of way ? [way, ...HEADINGS] : HEADINGS) {
    const detour = way ? COST.errand * (1 - heading.x * way.x - heading.y * way.y) : 0;
    const effort = stepCost + detour + COST.turn * (1 - heading.x * hero.wishX - heading.y * hero.wishY);
    if (effort >= leastCost) continue;
    const course = courseOf(terrain, hero, heading, gait);
    const placing = effort + costOfEnding(footing, placeOn(course, SIDESTEP_TICKS));
    if (placing >= leastCost) continue;
    let harm = harmAlong(course, dangers);
    if (harm > 0 && course.ticks > SIDESTEP_TICKS) {
      course.ticks = SIDESTEP_TICKS;
      harm = Math.min(harm, harmAlong(course, dangers));
    }
    if (placing + harm >= leastCost) continue;
    best = heading;
    leastCost = placing + harm;
  }
  return best;
}
