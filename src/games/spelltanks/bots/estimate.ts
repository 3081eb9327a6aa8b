// What a practised player expects of a gun from reading its parts, without firing it.

import { heroOf, originOf } from '../../../engine/arena/bodies.ts';
import type { Course } from '../../../engine/arena/course.ts';
import type { World } from '../../../engine/arena/state.ts';
import { volleyOf } from '../../../engine/arena/volley.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import { assemble, type Link } from '../rules/gun/assembly.ts';
import type { Row } from '../rules/gun/parts.ts';
import { type Approach, chanceOf, driftOf, hitsOf, ticksToFly } from './accuracy.ts';
import { type Knack, knacksOf } from './knacks.ts';
import { type Pacing, pacingOf } from './pacing.ts';

/** The ranges that it would fight at, and what damage is worth at each, since nearer is more dangerous. */
const RANGES = [
  { range: 300, safety: 1 },
  { range: 200, safety: 0.82 },
  { range: 120, safety: 0.55 },
];
const CAST_RANGE = 120;
/** The share of a payload that is of use when it is cast straight on, and not at anyone. */
const ONWARD_CAST_SHARE = 0.75;
const KILLS_A_HIT = 0.12;
const BOUNCES_SHARE = 0.4;
/** A pulse reaches a tank for about this far of a flight. */
const PULSE_REACH = 130;
const LONGEST_PULSING_TICKS = 70;
/** For each rare hit, a blast also catches this many near misses. */
const NEAR_MISSES = 0.9;
/** A shot that passes through tanks seldom ends beside one. */
const ENDING_NEARBY_SHARE = 0.3;
const POUNCE_TURN = 0.03;
/** Each point of health a second takes this share off a gun's worth. */
const BLEEDING = 0.9;
/** Siphons never make a shot cheaper than this share of its price. */
const CHEAPEST_SHARE = 0.5;

export interface Estimate extends Pacing {
  /** Damage a second, with mana managed. */
  damagePerSecond: number;
  /** That, allowing for the risks of using it. */
  worth: number;
  range: number;
  lean: number;
  /** On the way to that range, in units a second. */
  shotSpeed: number;
}

/** A link, with what does not depend on the range worked out. */
interface Shots {
  courses: Course[];
  knacks: Knack[];
  steering: number;
  /** The harm of all that it casts, each time. */
  payload: number;
}

/** How often a rule is set off to some purpose by one shot. */
function timesOf({ on, every, isWide }: Knack, course: Course, chance: number, hits: number): number {
  const near = isWide ? chance * (1 + (1 - chance) * NEAR_MISSES) : chance;
  if (on === 'hit') return hits;
  if (on === 'kill') return hits * KILLS_A_HIT;
  if (on === 'bounce') return course.bounces * BOUNCES_SHARE * (1 - chance / 2);
  if (on !== 'pulse') return course.orbit > 0 || course.rehitTicks > 0 ? near * ENDING_NEARBY_SHARE : near;
  const ticks = Math.min(
    LONGEST_PULSING_TICKS,
    course.flightTicks,
    PULSE_REACH / course.speed + course.stickTicks,
  );
  return (near * ticks) / (every * TICKS_PER_SECOND);
}

function castsOf(knack: Knack, course: Course, flownTicks: number, times: number): number {
  const pulses = (flownTicks + course.stickTicks) / (knack.every * TICKS_PER_SECOND);
  const chances = knack.on === 'pulse' ? Math.floor(pulses) : knack.on === 'end' ? 1 : times;
  return Math.min(knack.casts, chances) * (knack.isAimedCast ? 1 : ONWARD_CAST_SHARE);
}

function harmOfCourse({ knacks, payload }: Shots, course: Course, approach: Approach): number {
  const chance = chanceOf(course, approach);
  const hits = chance * hitsOf(course);
  const flownTicks =
    course.orbit > 0
      ? course.flightTicks / 2
      : Math.min(course.flightTicks, ticksToFly(course, approach.range));
  let damage = course.damage;
  for (const { on, swelling, every } of knacks) {
    if (on === 'pulse') damage += (swelling * flownTicks) / (every * TICKS_PER_SECOND);
  }
  let harm = damage * hits;
  let splitting = 1;
  let casts = 0;
  for (const knack of knacks) {
    const times = timesOf(knack, course, chance, hits) * knack.chance;
    harm += times * (knack.share * damage + knack.flat);
    if (knack.casts > 0) casts = Math.max(casts, castsOf(knack, course, flownTicks, times));
    if (knack.pieces > 0) splitting *= knack.replaces ? knack.pieces : 1 + knack.pieces / 2;
  }
  return (harm + casts * payload) * splitting;
}

function harmOf(shots: Shots, range: number, lean: number): number {
  const approach = { range, lean, steering: shots.steering };
  return sum(shots.courses, (course) => harmOfCourse(shots, course, approach));
}

function shotsOf(world: World, link: Link): Shots {
  const knacks = [link.type, ...link.spells].flatMap(knacksOf);
  return {
    courses: volleyOf(world, link, originOf(heroOf(world.arena))),
    knacks,
    steering: knacks.some(({ turns }) => turns) ? POUNCE_TURN : 0,
    payload: sum(link.payload, (cast) => harmOf(shotsOf(world, cast), CAST_RANGE, 0)),
  };
}

/** `world` gives the tank that would carry it. */
export function estimateOf(world: World, row: Row): Estimate {
  const gun = assemble(row);
  const volley = gun.volley.map((link) => shotsOf(world, link));
  const knacks = volley.flatMap((shots) => shots.knacks);
  const courses = volley.flatMap((shots) => shots.courses);
  const refund = sum(knacks, ({ mana }) => mana);
  const cost = Math.max(gun.cost * CHEAPEST_SHARE, gun.cost - refund);
  const { pullsPerSecond, overdraws } = pacingOf(world, cost, gun.reloadTicks);
  const comfort = Math.max(0.1, 1 + sum([...new Set(knacks)], (knack) => knack.comfort));
  const ease = comfort / (1 + BLEEDING * pullsPerSecond * sum(knacks, ({ health }) => health));

  const best = { pullsPerSecond, overdraws, damagePerSecond: 0, worth: -1, range: 0, lean: 0, shotSpeed: 0 };
  for (const { range, safety } of RANGES) {
    const lean = sum(courses, (course) => driftOf(course, range)) / courses.length;
    const damagePerSecond = pullsPerSecond * sum(volley, (shots) => harmOf(shots, range, lean));
    const worth = damagePerSecond * safety * ease;
    if (worth <= best.worth) continue;
    const ticks = courses[0] ? Math.min(courses[0].flightTicks, ticksToFly(courses[0], range)) : 1;
    Object.assign(best, {
      damagePerSecond,
      worth,
      range,
      lean,
      shotSpeed: (range / ticks) * TICKS_PER_SECOND,
    });
  }
  return best;
}
