// How enemies get about. They are light and many, so they are plain circles, outside the physics engine.

import { type Circle, distance, lengthOf, type Point } from '../../../engine/arena/geometry.ts';
import type { Body } from '../../../engine/arena/state.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/core/game.ts';
import { clamp, least } from '../../../engine/core/maths.ts';
import { rollFraction, rollIn } from '../../../engine/core/random.ts';
import type { Climb, Moment } from './climb-state.ts';
import { type Level, toArena, toMetres } from './level.ts';
import type { Slab } from './level-schema.ts';
import { onSlab } from './shapes.ts';
import { solidsNear, type Touch, touchesOf } from './solids.ts';
import { ABYSS_DEPTH, GRAVITY, GROUND_FACING, HEAD_RADIUS, KNOCK, SKIN } from './tuning.ts';

/** An arena's speeds are in its units a tick. */
export const METRES_A_SECOND = TILE / TICKS_PER_SECOND;
/** In an arena's units a tick, each tick. */
const FALLING = (GRAVITY * METRES_A_SECOND) / TICKS_PER_SECOND;
const FOOTWORK = { walking: 0.35, reeling: 0.15 };
/** A move of more than this share of its radius in a tick could take it through thin rock. */
const LONGEST_STRIDE = 0.7;
/** In metres a tick: enough to keep one ahead of a running knight's hammer. */
const LONGEST_SHOVE = 0.2;
const PUSHES_TO_SETTLE = 3;
/** In metres. No deeper in the rock than this is out of it. */
const SETTLED = 1e-6;
const PATROL_PAUSE_TICKS = { min: ticksIn(0.35), max: ticksIn(1.1) };
const PATROL_SPOTS_TRIED = 2;
/** The knight is body 1, and the level's enemies follow in order. */
const FIRST_ENEMY_ID = 2;

export function circleOf({ level }: Climb, body: Body): Circle {
  const { x, y } = toMetres(level, body);
  return { x, y, radius: body.radius / TILE };
}

export function homeOf({ level }: Climb, { id }: { id: number }): Level['enemies'][number] | undefined {
  return level.enemies[id - FIRST_ENEMY_ID];
}

function spotIn({ climb }: Moment, body: Body, home: Slab): Point {
  const within = (extent: number) =>
    (rollFraction(climb.arena.luck) - 0.5) * Math.max(0, extent - (2 * body.radius) / TILE);
  return toArena(climb.level, onSlab(home, { x: within(home.width), y: within(home.height) }));
}

/** It flies to one spot of its area after another, facing each as it pauses. Nothing pushes it. */
function patrol(moment: Moment, body: Body, home: Slab, speed: number): void {
  const { arena } = moment.climb;
  const gap = lengthOf(body.aimX - body.x, body.aimY - body.y);
  const stride = arena.tick < (body.timers.rest ?? 0) ? 0 : Math.min(gap, speed);
  body.vx = stride && ((body.aimX - body.x) / gap) * stride;
  body.vy = stride && ((body.aimY - body.y) / gap) * stride;
  body.x += body.vx;
  body.y += body.vy;
  if (gap > speed) return;
  const spots = Array.from({ length: PATROL_SPOTS_TRIED }, () => spotIn(moment, body, home));
  const next = least(spots, (spot) => -distance(spot, body)) ?? body;
  body.aimX = next.x;
  body.aimY = next.y;
  body.timers.rest = arena.tick + rollIn(arena.luck, PATROL_PAUSE_TICKS);
}

function shoveAside(circle: Circle, from: Circle): void {
  const gap = distance(from, circle);
  const overlap = Math.min(LONGEST_SHOVE, from.radius + circle.radius - gap);
  if (overlap > 0) circle.x += circle.x < from.x ? -overlap : overlap;
}

/** Takes a circle out of the rock, and the speed into it out of its body. */
function settle(touchesAt: (circle: Circle) => Touch[], circle: Circle, body: Body): void {
  for (let push = 0; push < PUSHES_TO_SETTLE; push++) {
    const deepest = least(touchesAt(circle), ({ gap }) => gap);
    if (!deepest || deepest.gap > -SETTLED) return;
    const { normal, gap } = deepest;
    if (-normal.y >= GROUND_FACING) {
      circle.y += gap / -normal.y;
      body.vy = Math.min(0, body.vy);
    } else {
      const into = Math.min(0, body.vx * normal.x + body.vy * normal.y);
      circle.x -= normal.x * gap;
      circle.y -= normal.y * gap;
      body.vx -= normal.x * into;
      body.vy -= normal.y * into;
    }
  }
}

/** It walks straight at the knight, whatever lies between, and cannot jump. */
function seek({ climb, solids }: Moment, body: Body, speed: number): void {
  const { knight, hammer, level, arena } = climb;
  const circle = circleOf(climb, body);
  const near = solidsNear(solids, circle, circle.radius * 3);
  if (body.pushX !== 0 || body.pushY !== 0) {
    body.vx = body.pushX;
    body.vy = Math.min(0, body.pushY) - KNOCK.lift * METRES_A_SECOND;
    body.stunTicks = Math.max(body.stunTicks, KNOCK.foeTicks);
  }
  const { x: standingAt } = circle;
  const touches = touchesOf(near, circle, SKIN);
  const ground = touches.find(({ normal }) => -normal.y >= GROUND_FACING);
  if (ground && body.vy >= 0) {
    const isReeling = body.stunTicks > 0;
    const wanted = isReeling ? 0 : clamp((knight.x - circle.x) * 2, -1, 1) * speed;
    const most = isReeling ? FOOTWORK.reeling : FOOTWORK.walking;
    body.vx += clamp(wanted - body.vx, -most, most);
    circle.x += ground.solid.velocity.x / TICKS_PER_SECOND;
  }
  const stride = body.radius * LONGEST_STRIDE;
  body.vx = clamp(body.vx, -stride, stride);
  body.vy = clamp(body.vy + FALLING, -stride, stride);
  shoveAside(circle, { x: hammer.x, y: hammer.y, radius: HEAD_RADIUS });
  for (const other of arena.bodies) {
    const isBeside = other.id > 1 && other.id < body.id && Math.abs(other.x - body.x) < body.radius;
    if (isBeside) shoveAside(circle, { ...circleOf(climb, other), radius: 0 });
  }
  const touchesAt = (moved: Circle) => touchesOf(near, moved);
  if (circle.x !== standingAt || touches.some(({ gap }) => gap <= -SETTLED)) settle(touchesAt, circle, body);
  circle.x += body.vx / TILE;
  circle.y += body.vy / TILE;
  settle(touchesAt, circle, body);
  Object.assign(body, toArena(level, circle));
  if (circle.y > level.bounds.bottom + ABYSS_DEPTH) body.health = 0;
}

export function moveFoe(moment: Moment, body: Body): void {
  const { content, climb, world } = moment;
  const speed = statOf(world, body, 'speed', body.type.speed) / TICKS_PER_SECOND;
  const home = homeOf(climb, body);
  body.lastX = body.x;
  body.lastY = body.y;
  if (home && content.enemies.find(body.type.id)?.gait === 'patrols') patrol(moment, body, home, speed);
  else seek(moment, body, speed);
  body.pushX = 0;
  body.pushY = 0;
}
