// The ways that the hero could go next, and how much harm lies along each.

import { FULL_TURN, lengthOf, type Point } from '../arena/geometry.ts';
import type { Body, World } from '../arena/state.ts';
import { statOf } from '../arena/stats.ts';
import { STOPS_BODIES, type Terrain } from '../arena/terrain.ts';
import { TICKS_PER_SECOND } from '../core/game.ts';
import { clamp, cos, sin } from '../core/maths.ts';
import type { Dangers, Missile, Patch } from './dangers.ts';

/** How far ahead a walk is imagined, and a missile followed. */
const WALK_TICKS = 24;
const FORESIGHT_TICKS = 36;
/** A near miss, within this, counts for part of a hit. */
const MARGIN = 14;
const NEAR_MISS_SHARE = 0.4;
/** Each unit deeper into a danger adds this share of it, which points the way out. */
const DEPTH_SHARE = 0.006;
const HEADING_COUNT = 12;

export const STILL: Point = { x: 0, y: 0 };
export const HEADINGS: readonly Point[] = Array.from({ length: HEADING_COUNT }, (_, index) => {
  const angle = (index * FULL_TURN) / HEADING_COUNT;
  return { x: cos(angle), y: sin(angle) };
});

/** Walking or dashing. */
export interface Gait {
  /** In units a tick. */
  speed: number;
  ticks: number;
  /** Nothing hurts for this long. */
  safeTicks: number;
}

export function walkingGait(world: World, hero: Body): Gait {
  const speed = Math.max(1, statOf(world, hero, 'speed', hero.type.speed)) / TICKS_PER_SECOND;
  return { speed, ticks: WALK_TICKS, safeTicks: hero.safeTicks };
}

/** A straight run from where the hero is, and then standing still. */
export interface Course {
  hero: Body;
  heading: Point;
  speed: number;
  /** Until it ends, or meets a wall. */
  ticks: number;
  safeTicks: number;
}

export function courseOf(terrain: Terrain, hero: Body, heading: Point, gait: Gait): Course {
  const { speed, safeTicks } = gait;
  const reach = speed * gait.ticks + hero.radius;
  const free = terrain.freeShare(hero.x, hero.y, heading.x * reach, heading.y * reach, STOPS_BODIES);
  return { hero, heading, speed, safeTicks, ticks: Math.max(0, reach * free - hero.radius) / speed };
}

export function placeOn({ hero, heading, speed, ticks }: Course, tick: number): Point {
  const gone = speed * Math.min(tick, ticks);
  return { x: hero.x + heading.x * gone, y: hero.y + heading.y * gone };
}

/** The share of a danger's harm that counts at a gap from its edge, a number of ticks from now. */
function exposure(gap: number, tick: number): number {
  if (gap >= MARGIN) return 0;
  const share = gap > 0 ? NEAR_MISS_SHARE * (1 - gap / MARGIN) : 1 - gap * DEPTH_SHARE;
  return share * Math.min(1, WALK_TICKS / (tick + 1));
}

function exposureToPatch(course: Course, patch: Patch, tick: number): number {
  if (tick < course.safeTicks) return 0;
  const { hero, heading } = course;
  const gone = course.speed * Math.min(tick, course.ticks);
  const x = hero.x + heading.x * gone - patch.x;
  const y = hero.y + heading.y * gone - patch.y;
  const along = clamp(x * patch.alongX + y * patch.alongY, 0, patch.length);
  const apart = lengthOf(x - patch.alongX * along, y - patch.alongY * along);
  return exposure(apart - patch.radius - hero.radius, tick);
}

/** At the closest that the two come between two times, with the hero going at a steady speed. */
function exposureToMissile(course: Course, missile: Missile, from: number, until: number, speed: number) {
  if (from >= until) return 0;
  const { hero, heading } = course;
  const gone = course.speed * Math.min(from, course.ticks);
  const x = missile.x + missile.vx * from - hero.x - heading.x * gone;
  const y = missile.y + missile.vy * from - hero.y - heading.y * gone;
  const vx = missile.vx - heading.x * speed;
  const vy = missile.vy - heading.y * speed;
  const wait = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy || 1), 0, until - from);
  return exposure(lengthOf(x + vx * wait, y + vy * wait) - missile.radius - hero.radius, from + wait);
}

export function harmAlong(course: Course, { patches, missiles }: Dangers): number {
  const { ticks, safeTicks, speed } = course;
  let harm = 0;
  for (const patch of patches) {
    const first = exposureToPatch(course, patch, patch.from);
    const last = patch.until > patch.from ? exposureToPatch(course, patch, patch.until) : first;
    harm += (patch.harm * (first + last)) / 2;
  }
  for (const missile of missiles) {
    const moving = exposureToMissile(course, missile, safeTicks, ticks, speed);
    const standing = exposureToMissile(course, missile, Math.max(safeTicks, ticks), FORESIGHT_TICKS, 0);
    harm += missile.harm * Math.max(moving, standing);
  }
  return harm;
}
