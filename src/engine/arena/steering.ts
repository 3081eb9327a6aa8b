import { ticksIn } from '../core/game.ts';
import { least } from '../core/maths.ts';
import { pickOne, rollInt } from '../core/random.ts';
import { bodyWithId, foesOf, heroOf, isAlly, isTouchable } from './bodies.ts';
import { ahead, bearing, distance, type Point } from './geometry.ts';
import { type Body, type Cue, NOBODY, type World } from './state.ts';
import { STOPS_BODIES, TILE } from './terrain.ts';
import type { Phase } from './types.ts';

const RETREAT_PACE = 0.8;
const RETREAT_LOOK_AHEAD = 40;
/** Straight back first, and then more and more to either side. */
const RETREAT_TURNS = [0, 0.7, -0.7, 1.4, -1.4];
const HEEL_DISTANCE = 80;
const ROAM_SPOTS_TRIED = 3;
const ROAM_TICKS = ticksIn(3);
/** A tender with nobody to tend shies away at this pace and from this near, so that it is easily caught. */
const LONELY_PACE = 0.4;
const LONELY_NEAR = 160;

function tends({ type }: Body): boolean {
  return type.phases.some(({ steer }) => steer === 'tend');
}

/** A tender keeps its ward until it dies. It never picks another tender, or the two could not be killed. */
function wardOf({ arena }: World, body: Body): Body | undefined {
  const ward = bodyWithId(arena, body.targetId);
  if (ward?.team === body.team && ward.health > 0) return ward;
  const allies = arena.bodies.filter(
    (other) => other.team === body.team && isTouchable(other) && !tends(other),
  );
  return allies.length > 0 ? pickOne(arena.luck, allies) : undefined;
}

export function chooseTarget(world: World, body: Body, phase: Phase<Cue>): Body | undefined {
  const { arena } = world;
  let target: Body | undefined = heroOf(arena);
  if (phase.steer === 'tend') target = wardOf(world, body);
  else if (isAlly(body)) target = least(foesOf(arena, body.team), (foe) => distance(body, foe));
  body.targetId = target?.id ?? NOBODY;
  return target;
}

function headFor(body: Body, point: Point, pace: number): void {
  const gap = distance(body, point) || 1;
  body.wishX = ((point.x - body.x) / gap) * pace;
  body.wishY = ((point.y - body.y) / gap) * pace;
}

function approach({ arena }: World, body: Body, target: Point): void {
  headFor(body, arena.layout.routes.next(body, target), 1);
}

function retreat({ arena }: World, body: Body, threat: Point, pace: number): void {
  const away = bearing(threat, body);
  for (const turn of RETREAT_TURNS) {
    const spot = ahead(body, away + turn, body.radius + RETREAT_LOOK_AHEAD);
    if (arena.layout.terrain.stopsAt(spot, STOPS_BODIES)) continue;
    headFor(body, spot, pace);
    return;
  }
}

/** It goes one way round until a wall is in the way, and then the other. */
function goRound({ arena }: World, body: Body, target: Point): void {
  const way = body.timers.round ?? (body.id % 2 === 0 ? 1 : -1);
  const spot = ahead(body, bearing(target, body) + (way * Math.PI) / 2, body.radius + RETREAT_LOOK_AHEAD);
  if (arena.layout.terrain.stopsAt(spot, STOPS_BODIES)) body.timers.round = -way;
  else headFor(body, spot, 1);
}

/** It heads for one random tile after another: whichever of a few is most nearly `near` its target. */
function roam(world: World, body: Body, target: Point, near: number): void {
  const { arena, tick } = world;
  const { floor } = arena.layout.terrain;
  const { timers } = body;
  const goal = floor[timers.roamTile ?? -1];
  if (goal && tick < (timers.roamUntil ?? 0) && distance(body, goal) > TILE) {
    approach(world, body, goal);
    return;
  }
  const tiles = Array.from({ length: ROAM_SPOTS_TRIED }, () => rollInt(arena.luck, 0, floor.length - 1));
  timers.roamTile = least(tiles, (tile) => Math.abs(distance(floor[tile] ?? body, target) - near)) ?? 0;
  timers.roamUntil = tick + ROAM_TICKS;
}

/** Near enough, but with a corner in the way of its moves. */
function isCutOff({ arena: { layout } }: World, body: Body, { moves }: Phase<Cue>, target: Body): boolean {
  return moves.some(
    ({ inSight, clearPath }) =>
      (inSight && !layout.terrain.sees(body, target)) ||
      (clearPath && !layout.routes.isStraight(body, target)),
  );
}

export function steer(world: World, body: Body, phase: Phase<Cue>, target: Body | undefined): void {
  const { terrain } = world.arena.layout;
  if (!target) {
    const hero = heroOf(world.arena);
    const gap = distance(body, hero);
    if (isAlly(body) && gap > HEEL_DISTANCE) approach(world, body, hero);
    else if (!isAlly(body) && gap < LONELY_NEAR) retreat(world, body, hero, LONELY_PACE);
    return;
  }
  const gap = distance(body, target) - target.radius;
  if (phase.steer === 'roam') {
    roam(world, body, target, phase.near);
  } else if (phase.steer === 'chase' || phase.steer === 'tend') {
    if (gap > phase.near || isCutOff(world, body, phase, target)) approach(world, body, target);
  } else if (gap > phase.far || !terrain.sees(body, target)) {
    approach(world, body, target);
  } else if (gap < phase.near) {
    retreat(world, body, target, RETREAT_PACE);
  } else if (phase.steer === 'circle') {
    goRound(world, body, target);
  }
}
