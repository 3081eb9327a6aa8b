import { PULSE } from '../effects/language.ts';
import { bodyWithId, isTouchable } from './bodies.ts';
import { happening } from './cues.ts';
import { FOES, HEROES } from './events.ts';
import { distance, lengthOf } from './geometry.ts';
import { nudge } from './launch.ts';
import { MAX_SHOT_TICKS } from './limits.ts';
import { raiseOnCaster } from './raise.ts';
import { coast } from './shot-coasting.ts';
import { announceStop, endFlight, spend, stopAt, turnBack } from './shot-endings.ts';
import { hit, sweep, teamHitBy } from './shot-hits.ts';
import { raiseOnShot } from './shot-rules.ts';
import { accelerate, steer, weaveOf } from './shot-steering.ts';
import {
  HOVERING,
  NOBODY,
  OUTWARD,
  RETURNING,
  type Shot,
  SPENT,
  STUCK,
  WAITING,
  type World,
} from './state.ts';
import { TILE } from './terrain.ts';

const TRAIL_TICKS = 6;
const RETURN_SPEED = 1.25;
/** A returning shot starts slowly, and gains this share of its speed each tick. */
const RETURN_ACCELERATION = 0.14;
/** In units a tick, so that one which has braked to a halt still comes home. */
const SLOWEST_RETURN = 6;
const CATCH_REACH = 12;
/** A shot stops this far short of a wall, so that it is never inside one. */
const WALL_GAP = 0.5;
/** An orbit is a flower for a shot that weaves, and widens for one that spirals. Each is per radian of turn. */
const ORBIT_RIPPLE = 3;
const ORBIT_WIDENING = 0.03;
/** As a share of its radius. */
const WIDEST_ORBIT = 3;
/** A lodged shot hurts its bearer this often, for this share of its damage. */
export const STUCK_HIT = { ticks: 20, share: 0.25 };

function rebound({ arena }: World, shot: Shot): void {
  const column = Math.floor(shot.x / TILE);
  const row = Math.floor(shot.y / TILE);
  const isWall = (x: number, y: number) => arena.layout.terrain.stops(x, y, shot.stoppedBy);
  const atSide = isWall(Math.floor((shot.x + Math.sign(shot.vx)) / TILE), row);
  const atEnd = isWall(column, Math.floor((shot.y + Math.sign(shot.vy)) / TILE));
  if (atSide || !atEnd) shot.vx = -shot.vx;
  if (atEnd || !atSide) shot.vy = -shot.vy;
}

/** Even a shot that stops here turns first, so that whatever it casts flies away from the wall. */
function meetWall(world: World, shot: Shot): void {
  announceStop(world, shot, 'wall');
  rebound(world, shot);
  if (shot.bounces === 0) {
    stopAt(world, shot, NOBODY);
    return;
  }
  shot.bounces--;
  if (shot.bouncesAfresh) shot.struck.length = 0;
  raiseOnShot(world, shot, 'bounce');
}

function flyOut(world: World, shot: Shot): void {
  steer(world, shot, 0);
  if (!coast(shot, world.arena.layout.terrain, world.grids.hit[teamHitBy(shot)])) flyThrough(world, shot);
}

function flyThrough(world: World, shot: Shot): void {
  const free = world.arena.layout.terrain.freeShare(shot.x, shot.y, shot.vx, shot.vy, shot.stoppedBy);
  const share = free === 1 ? 1 : Math.max(0, free - WALL_GAP / shot.speed);
  if (sweep(world, shot, shot.vx * share, shot.vy * share) && free < 1) meetWall(world, shot);
}

/** Its velocity is kept as the tangent of its circle, which is all that says where on the circle it is. */
function circle(world: World, shot: Shot): void {
  const owner = bodyWithId(world.arena, shot.origin.casterId);
  if (!owner) {
    shot.ticksLeft = 0;
    return;
  }
  const rate = shot.speed / shot.orbit;
  steer(world, shot, rate);
  const stretch =
    1 + shot.weave * weaveOf(shot) * ORBIT_RIPPLE + Math.abs(shot.spiral) * shot.ageTicks * ORBIT_WIDENING;
  const reach = Math.min(stretch, WIDEST_ORBIT);
  sweep(
    world,
    shot,
    owner.x + (shot.vy / rate) * reach - shot.x,
    owner.y - (shot.vx / rate) * reach - shot.y,
  );
}

function flyBack(world: World, shot: Shot): void {
  const owner = bodyWithId(world.arena, shot.origin.casterId);
  const gap = owner ? distance(shot, owner) : 0;
  const pace = Math.max(SLOWEST_RETURN, shot.speed);
  const speed = Math.min(pace * RETURN_SPEED, lengthOf(shot.vx, shot.vy) + pace * RETURN_ACCELERATION);
  if (owner && gap > 0) {
    shot.vx = ((owner.x - shot.x) / gap) * Math.min(speed, gap);
    shot.vy = ((owner.y - shot.y) / gap) * Math.min(speed, gap);
    sweep(world, shot, shot.vx, shot.vy);
  }
  if (owner && gap > speed + owner.radius + CATCH_REACH) return;
  spend(world, shot);
  announceStop(world, shot, 'owner');
  raiseOnCaster(world, shot.origin, 'catch', happening(shot, shot.type.tags));
}

/** In a body it rides along and hurts that body. In a wall it hurts whoever brushes past. */
function cling(world: World, shot: Shot): void {
  const bearer = bodyWithId(world.arena, shot.targetId);
  if (shot.targetId === NOBODY) {
    sweep(world, shot, 0, 0);
  } else if (bearer && isTouchable(bearer)) {
    shot.x = bearer.x - (shot.vx / shot.speed) * bearer.radius;
    shot.y = bearer.y - (shot.vy / shot.speed) * bearer.radius;
    if (shot.ticksLeft % STUCK_HIT.ticks === 1) hit(world, shot, bearer, STUCK_HIT.share);
  } else {
    shot.ticksLeft = 0;
  }
  if (--shot.ticksLeft <= 0) endFlight(world, shot);
}

/** The later shots of a gun's burst keep to its muzzle as their owner moves. */
function wait(world: World, shot: Shot): void {
  const owner = shot.generation === 0 ? bodyWithId(world.arena, shot.origin.casterId) : undefined;
  if (owner) nudge(world, shot, owner.x - owner.lastX, owner.y - owner.lastY);
  shot.delayTicks = Math.max(0, shot.delayTicks - 1);
  if (shot.delayTicks === 0) shot.leg = OUTWARD;
}

/** One that is cut short on its way out still ends, so that its last rules are not lost. */
function expire(world: World, shot: Shot): void {
  if (shot.leg === OUTWARD || shot.leg === STUCK) endFlight(world, shot);
  spend(world, shot);
}

function advance(world: World, shot: Shot): void {
  shot.ageTicks++;
  if (shot.rehitTicks !== 0 && shot.ageTicks % shot.rehitTicks === 0) shot.struck.length = 0;
  if (shot.leg === OUTWARD) {
    if (shot.thrust !== 0) accelerate(shot);
    if (shot.orbit === 0) flyOut(world, shot);
    else circle(world, shot);
    if (shot.leg === OUTWARD && --shot.ticksLeft <= 0) {
      announceStop(world, shot, 'range');
      endFlight(world, shot);
    }
  } else if (shot.leg === HOVERING) {
    sweep(world, shot, 0, 0);
    if (--shot.ticksLeft <= 0) turnBack(shot);
  } else if (shot.leg === RETURNING) {
    flyBack(world, shot);
  } else if (shot.leg === STUCK) {
    cling(world, shot);
  }
  if (shot.leg === SPENT) return;
  if (shot.beatTicks !== 0 && shot.ageTicks % shot.beatTicks === 0) raiseOnShot(world, shot, PULSE);
  if (shot.type.trails && shot.ageTicks % TRAIL_TICKS === 0) {
    raiseOnCaster(world, shot.origin, 'flight', happening(shot, shot.origin.tags));
  }
  if (shot.ageTicks >= MAX_SHOT_TICKS) expire(world, shot);
}

export function moveShots(world: World): void {
  const { arena, grids, liveShots } = world;
  for (const team of [HEROES, FOES] as const) {
    if (liveShots[team] === arena.shots.length) continue;
    const bodies = arena.bodies.filter((body) => body.team === team && isTouchable(body));
    grids.hit[team].fill(bodies);
    grids.seek[team].fill(bodies);
  }
  for (const shot of arena.shots) {
    if (shot.leg === WAITING) wait(world, shot);
    else if (shot.leg !== SPENT) advance(world, shot);
  }
}

/** Compacts the list in place, keeping its order. */
export function dropSpentShots({ arena: { shots } }: World): void {
  let kept = 0;
  for (const shot of shots) {
    if (shot.leg !== SPENT) shots[kept++] = shot;
  }
  if (kept < shots.length) shots.length = kept;
}
