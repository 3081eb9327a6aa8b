// From a recipe to the courses of its shots. Nothing here changes the arena, so a view or a bot may ask too.

import { TICKS_PER_SECOND } from '../core/game.ts';
import { clamp } from '../core/maths.ts';
import { atRank } from '../effects/amounts.ts';
import { bodyWithId } from './bodies.ts';
import type { Course } from './course.ts';
import { FULL_TURN } from './geometry.ts';
import {
  MAX_SHOT_DAMAGE,
  MAX_SHOT_RADIUS,
  MAX_SHOT_TICKS,
  MAX_THRUST,
  MAX_VOLLEY,
  SHOT_SPEED,
} from './limits.ts';
import { SHOT_OPERATIONS, type ShotOperation } from './shot-operations.ts';
import type { Origin, Recipe, ShotType, World } from './state.ts';
import { casterStat } from './stats.ts';
import { STOPS_SHOTS } from './terrain.ts';

const ORBIT = { min: 20, max: 600 };
const MAX_KNOCK = 600;
/** In radians a tick. */
const MAX_TURN = 1.5;

function plainCourse(world: World, type: ShotType, origin: Origin, room: number): Course {
  const speed = Math.max(1, casterStat(world, origin, 'shotSpeed', type.speed)) / TICKS_PER_SECOND;
  return {
    damage: atRank(type.damage, origin.rank),
    knock: type.knock,
    radius: casterStat(world, origin, 'area', type.radius),
    speed,
    thrust: 0,
    homing: 0,
    guiding: 0,
    curve: 0,
    weave: 0,
    spiral: 0,
    orbit: 0,
    isCentred: false,
    foresight: 0,
    pierce: 0,
    bounces: 0,
    bouncesAfresh: false,
    ricochets: 0,
    hoverTicks: -1,
    rehitTicks: 0,
    stickTicks: 0,
    stoppedBy: STOPS_SHOTS,
    angle: 0,
    wobble: 0,
    side: 0,
    delayTicks: 0,
    flightTicks: casterStat(world, origin, 'range', type.range) / speed,
    room,
    standsFor: 1,
    ringGap: FULL_TURN,
  };
}

/** Applies the caster's steering, and the limits that hold however operations add up. */
function finish(course: Course, steering: number, widest: number): void {
  course.damage = Math.min(MAX_SHOT_DAMAGE, course.damage * course.standsFor);
  course.knock = Math.min(MAX_KNOCK, course.knock);
  course.radius = clamp(course.radius, 1, widest);
  course.speed = clamp(course.speed, SHOT_SPEED.min, SHOT_SPEED.max);
  course.thrust = clamp(course.thrust * steering, -MAX_THRUST, MAX_THRUST);
  course.homing = Math.min(MAX_TURN, course.homing * steering);
  course.guiding = Math.min(MAX_TURN, course.guiding * steering);
  course.curve = clamp(course.curve * steering, -MAX_TURN, MAX_TURN);
  course.spiral = clamp(course.spiral * steering, -MAX_TURN, MAX_TURN);
  course.weave = clamp(course.weave, -MAX_TURN, MAX_TURN);
  // Shots that fly abreast circle abreast.
  if (course.orbit > 0) course.orbit = clamp(course.orbit + course.side, ORBIT.min, ORBIT.max);
  course.delayTicks = Math.min(MAX_SHOT_TICKS, course.delayTicks);
  course.flightTicks = clamp(Math.round(course.flightTicks), 1, MAX_SHOT_TICKS);
}

/**
 * The shot's own operations, then its spells' from left to right, then those of each thing that is held.
 * However little `room` there is, the shots that fit have the damage of them all.
 */
export function volleyOf(
  world: World,
  { type, spells }: Recipe,
  origin: Origin,
  room = MAX_VOLLEY,
): Course[] {
  const plain = plainCourse(world, type, origin, Math.min(MAX_VOLLEY, room));
  const widest = Math.max(MAX_SHOT_RADIUS, plain.radius);
  const volley = [plain];
  function apply(operations: readonly ShotOperation[], rank: number): void {
    for (const operation of operations) {
      const applies = operation.tag === undefined || type.tags.includes(operation.tag);
      if (applies) SHOT_OPERATIONS[operation.op]?.run(volley, operation, rank);
    }
  }
  apply(type.operations, origin.rank);
  for (const spell of spells) apply(spell.operations, origin.rank);
  for (const held of bodyWithId(world.arena, origin.casterId)?.kit.held ?? [])
    apply(held.type.operations, held.rank);

  const steering = casterStat(world, origin, 'steering', 1);
  for (const course of volley) finish(course, steering, widest);
  return volley;
}
