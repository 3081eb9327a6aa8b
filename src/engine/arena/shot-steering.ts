// Every turn that a shot has is summed each tick, so that all motions compose.

import { clamp, cos } from '../core/maths.ts';
import { bodyWithId } from './bodies.ts';
import { FULL_TURN, lengthOf } from './geometry.ts';
import { SHOT_SPEED } from './limits.ts';
import { hasStruck, nearestUnstruck } from './shot-hits.ts';
import { NOBODY, type Shot, type World } from './state.ts';

const RETARGET_TICKS = 16;
export const WEAVE_TICKS = 48;

/** From 1 to -1 and back. */
export function weaveOf({ ageTicks }: Shot): number {
  return cos((ageTicks * FULL_TURN) / WEAVE_TICKS);
}

/** A centred weave's first swing starts from the middle, and so is half as wide. */
function weavingTurn(shot: Shot): number {
  const turn = shot.weave * weaveOf(shot);
  return shot.isCentred && shot.ageTicks < WEAVE_TICKS / 2 ? turn / 2 : turn;
}

function turnToward(shot: Shot, x: number, y: number, most: number): number {
  const toX = x - shot.x;
  const toY = y - shot.y;
  // The sine of the angle off course stands in for the angle, which saves an arctangent.
  const off = (shot.vx * toY - shot.vy * toX) / (shot.speed * lengthOf(toX, toY) || 1);
  if (shot.vx * toX + shot.vy * toY < 0) return off < 0 ? -most : most;
  return clamp(off, -most, most);
}

function retarget(world: World, shot: Shot): void {
  const ticksAhead = shot.foresight / shot.speed;
  const focus =
    ticksAhead === 0 ? shot : { x: shot.x + shot.vx * ticksAhead, y: shot.y + shot.vy * ticksAhead };
  shot.targetId = nearestUnstruck(world, shot, focus)?.id ?? NOBODY;
}

function homingTurn(world: World, shot: Shot): number {
  if (shot.ageTicks % RETARGET_TICKS === 1) retarget(world, shot);
  const target = bodyWithId(world.arena, shot.targetId);
  if (!target || hasStruck(shot, target.id)) return 0;
  return turnToward(shot, target.x, target.y, shot.homing);
}

function guidingTurn(world: World, shot: Shot): number {
  const owner = bodyWithId(world.arena, shot.origin.casterId);
  return owner ? turnToward(shot, owner.aimX, owner.aimY, shot.guiding) : 0;
}

export function accelerate(shot: Shot): void {
  const speed = clamp(shot.speed * (1 + shot.thrust), SHOT_SPEED.min, SHOT_SPEED.max);
  shot.vx *= speed / shot.speed;
  shot.vy *= speed / shot.speed;
  shot.speed = speed;
}

/** `steady` is a turn of the caller's, on top of the shot's own. */
export function steer(world: World, shot: Shot, steady: number): void {
  let turn = steady + shot.curve;
  if (shot.weave !== 0) turn += weavingTurn(shot);
  // A turn that falls with the root of the distance flown keeps the coils evenly apart.
  if (shot.spiral !== 0) turn += shot.spiral / Math.sqrt(shot.ageTicks);
  if (shot.homing !== 0) turn += homingTurn(world, shot);
  if (shot.guiding !== 0) turn += guidingTurn(world, shot);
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
