import { TICKS_PER_SECOND } from '../core/game.ts';
import { clamp, cos } from '../core/maths.ts';
import { bodyWithId, isTouchable } from './bodies.ts';
import { happening } from './cues.ts';
import { FOES, HEROES } from './events.ts';
import { distance, FULL_TURN, lengthOf } from './geometry.ts';
import { raiseOnCaster } from './raise.ts';
import { announceStop, endFlight, turnBack } from './shot-endings.ts';
import { nearestUnstruck, sweep } from './shot-hits.ts';
import { HOVERING, NOBODY, OUTWARD, RETURNING, type Shot, SPENT, type World } from './state.ts';
import { STOPS_SHOTS, TILE } from './terrain.ts';

const RETARGET_TICKS = 16;
const TRAIL_TICKS = 6;
const WEAVE_TICKS = 48;
const ORBIT_REHIT_TICKS = TICKS_PER_SECOND / 2;
const RETURN_SPEED = 1.25;
/** A returning shot starts slowly, and gains this share of its speed each tick. */
const RETURN_ACCELERATION = 0.14;
const CATCH_REACH = 12;
/** A shot stops this far short of a wall, so that it is never inside one. */
const WALL_GAP = 0.5;

function homingTurn(world: World, shot: Shot): number {
  if (shot.ageTicks % RETARGET_TICKS === 1) shot.targetId = nearestUnstruck(world, shot)?.id ?? NOBODY;
  const target = bodyWithId(world.arena, shot.targetId);
  if (!target || shot.struck.includes(target.id)) return 0;
  const toX = target.x - shot.x;
  const toY = target.y - shot.y;
  // The sine of the angle off course stands in for the angle, which saves an arctangent.
  const off = (shot.vx * toY - shot.vy * toX) / (shot.speed * lengthOf(toX, toY) || 1);
  if (shot.vx * toX + shot.vy * toY < 0) return off < 0 ? -shot.homing : shot.homing;
  return clamp(off, -shot.homing, shot.homing);
}

function steer(world: World, shot: Shot): void {
  let turn = shot.curve;
  if (shot.weave !== 0) turn += shot.weave * cos((shot.ageTicks * FULL_TURN) / WEAVE_TICKS);
  if (shot.homing !== 0) turn += homingTurn(world, shot);
  if (turn === 0) return;
  const { vx, vy } = shot;
  // From the tangent of half the turn, whose series is short at these sizes. It is quicker than a sine and a
  // cosine, and keeps the speed exactly however large the turn.
  const squared = (turn * turn) / 4;
  const tangent = (turn / 2) * (1 + squared * (1 / 3 + squared * (2 / 15)));
  const scale = 2 / (1 + tangent * tangent);
  const cosine = scale - 1;
  const sine = scale * tangent;
  shot.vx = vx * cosine - vy * sine;
  shot.vy = vx * sine + vy * cosine;
}

function meetWall(world: World, shot: Shot): void {
  announceStop(world, shot, 'wall');
  if (shot.bounces === 0) {
    endFlight(world, shot);
    return;
  }
  shot.bounces--;
  const { terrain } = world.arena.layout;
  const column = Math.floor(shot.x / TILE);
  const row = Math.floor(shot.y / TILE);
  const isWall = (x: number, y: number) => terrain.stops(x, y, STOPS_SHOTS);
  const atSide = isWall(Math.floor((shot.x + Math.sign(shot.vx)) / TILE), row);
  const atEnd = isWall(column, Math.floor((shot.y + Math.sign(shot.vy)) / TILE));
  if (atSide || !atEnd) shot.vx = -shot.vx;
  if (atEnd || !atSide) shot.vy = -shot.vy;
}

function flyOut(world: World, shot: Shot): void {
  steer(world, shot);
  const free = world.arena.layout.terrain.freeShare(shot.x, shot.y, shot.vx, shot.vy, STOPS_SHOTS);
  const share = free === 1 ? 1 : Math.max(0, free - WALL_GAP / shot.speed);
  if (sweep(world, shot, shot.vx * share, shot.vy * share) && free < 1) meetWall(world, shot);
}

/** Its velocity is kept as the tangent of its circle, which is all that says where on the circle it is. */
function circle(world: World, shot: Shot): void {
  const owner = bodyWithId(world.arena, shot.origin.casterId);
  if (shot.ageTicks % ORBIT_REHIT_TICKS === 0) shot.struck = [];
  if (!owner) {
    shot.ticksLeft = 0;
    return;
  }
  shot.curve = shot.speed / shot.orbit;
  steer(world, shot);
  const toX = owner.x + shot.vy / shot.curve - shot.x;
  const toY = owner.y - shot.vx / shot.curve - shot.y;
  sweep(world, shot, toX, toY);
}

function flyBack(world: World, shot: Shot): void {
  const owner = bodyWithId(world.arena, shot.origin.casterId);
  const gap = owner ? distance(shot, owner) : 0;
  const speed = Math.min(
    shot.speed * RETURN_SPEED,
    lengthOf(shot.vx, shot.vy) + shot.speed * RETURN_ACCELERATION,
  );
  if (owner && gap > 0) {
    shot.vx = ((owner.x - shot.x) / gap) * Math.min(speed, gap);
    shot.vy = ((owner.y - shot.y) / gap) * Math.min(speed, gap);
    sweep(world, shot, shot.vx, shot.vy);
  }
  if (owner && gap > speed + owner.radius + CATCH_REACH) return;
  shot.leg = SPENT;
  announceStop(world, shot, 'owner');
  raiseOnCaster(world, shot.origin, 'catch', happening(shot, shot.type.tags));
}

function advance(world: World, shot: Shot): void {
  shot.ageTicks++;
  if (shot.leg === OUTWARD) {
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
  }
  if (shot.ageTicks % TRAIL_TICKS === 0 && shot.type.trails && shot.leg !== SPENT) {
    raiseOnCaster(world, shot.origin, 'flight', happening(shot, shot.origin.tags));
  }
}

export function moveShots(world: World): void {
  const { arena, grids, liveShots } = world;
  for (const team of [HEROES, FOES] as const) {
    if (liveShots[team] === arena.shots.length) continue;
    const bodies = arena.bodies.filter((body) => body.team === team && isTouchable(body));
    grids.hit[team].fill(bodies);
    grids.seek[team].fill(bodies);
  }
  for (const shot of arena.shots) advance(world, shot);
}

/** Compacts the list in place, keeping its order. */
export function dropSpentShots({ arena: { shots }, liveShots }: World): void {
  let kept = 0;
  for (const shot of shots) {
    if (shot.leg === SPENT) liveShots[shot.team]--;
    else shots[kept++] = shot;
  }
  if (kept < shots.length) shots.length = kept;
}
