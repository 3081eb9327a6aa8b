// How often one shot of a volley will hit a tank that stands some way off, judged from how it flies.

import type { Course } from '../../../engine/arena/course.ts';
import { clamp } from '../../../engine/core/maths.ts';

const TANK_RADIUS = 24;
/** How far a tank strays from where it was expected, in units for each tick that a shot takes. */
const STRAYING = 0.55;
/** Of the hand, in radians. */
const TREMOR = 0.05;
/** A weaving shot strays as far as this many ticks of flight, for each radian a tick that it turns. */
const WEAVE_SWAY = 45;
/** The share of its turning that brings a shot which steers on to its mark. */
const STEERING_SHARE = 0.4;
/** A shot that was aimed at nobody may yet find someone, and more likely if it bounces or is left lying. */
const STRAY_CHANCE = { plain: 0.05, perBounce: 0.05, lying: 0.15, most: 0.4 };
const SPIRAL = { reach: 190, chance: 0.4 };
/** An orbit meets a tank this near its ring, for this share of the time that it is kept there. */
const ORBIT = { band: 70, share: 0.45 };
/** No tank stays on a blade for longer. */
const LONGEST_GRIND_TICKS = 45;
const RETURN_SHARE = 0.7;
const OTHERS = { perPierce: 0.1, perRicochet: 0.3, most: 3 };
const STUCK_SHARE_A_TICK = 0.25 / 20;

/** Infinite if it never gets there. */
export function ticksToFly({ speed, thrust }: Course, reach: number): number {
  if (thrust === 0) return reach / speed;
  const growth = 1 + (reach * thrust) / speed;
  if (growth <= 0) return Number.POSITIVE_INFINITY;
  // Its mean speed lies a third of the way from the geometric mean of its first and last to their plain mean.
  return reach / ((speed * (2 * Math.sqrt(growth) + (1 + growth) / 2)) / 3);
}

/** How far to the right of its aim a shot has drifted when it arrives, in radians. */
export function driftOf(course: Course, reach: number): number {
  return course.orbit > 0 ? 0 : (course.curve * Math.min(course.flightTicks, ticksToFly(course, reach))) / 2;
}

export interface Approach {
  /** From the tank's centre to its mark's. */
  range: number;
  /** How far to the left of the mark the tank aims, in radians. */
  lean: number;
  /** Turning that the shot's rules add, in radians a tick. */
  steering: number;
}

/** The chance that it touches a tank at all. */
export function chanceOf(course: Course, { range, lean, steering }: Approach): number {
  const width = TANK_RADIUS + course.radius;
  if (course.orbit > 0) return Math.abs(range - course.orbit) < ORBIT.band + course.radius ? ORBIT.share : 0;
  const lying = course.thrust < 0 ? STRAY_CHANCE.lying : 0;
  const stray = Math.min(
    STRAY_CHANCE.most,
    STRAY_CHANCE.plain + course.bounces * STRAY_CHANCE.perBounce + lying,
  );
  const reach = Math.max(1, range - TANK_RADIUS - width);
  const ticks = ticksToFly(course, reach);
  if (ticks > course.flightTicks) return lying;
  if (course.spiral !== 0) return range < SPIRAL.reach ? SPIRAL.chance : stray;

  const turning = course.homing + course.guiding + steering;
  const correction = turning * Math.min(course.flightTicks, ticks * 2) * STEERING_SHARE;
  const angle = course.angle > Math.PI ? course.angle - 2 * Math.PI : course.angle;
  const off = Math.abs(angle + driftOf(course, range) - lean + course.side / range);
  const sway = Math.abs(course.weave) * (reach / ticks) * WEAVE_SWAY;
  const spread = TREMOR + course.wobble + (sway + ticks * STRAYING) / range;
  const window = width / range + correction;
  const overlap = Math.min(off + spread, window) - Math.max(off - spread, -window);
  return stray + (1 - stray) * clamp(overlap / (2 * spread), 0, 1);
}

/** How many hits it makes, on that tank and on others, once it has touched one. */
export function hitsOf(course: Course): number {
  const { orbit, rehitTicks, hoverTicks, stickTicks, flightTicks, speed, radius } = course;
  if (orbit > 0)
    return Math.max(1, Math.min(flightTicks / rehitTicks, (flightTicks * speed) / (2 * Math.PI * orbit)));
  const others =
    Math.min(OTHERS.most, course.pierce) * OTHERS.perPierce +
    Math.min(OTHERS.most, course.ricochets) * OTHERS.perRicochet;
  const crossing = Math.min(LONGEST_GRIND_TICKS, (1.5 * (TANK_RADIUS + radius)) / speed);
  const grinding = rehitTicks > 0 ? (stickTicks > 0 ? 0 : crossing / rehitTicks) : 0;
  return 1 + others + grinding + stickTicks * STUCK_SHARE_A_TICK + (hoverTicks >= 0 ? RETURN_SHARE : 0);
}
