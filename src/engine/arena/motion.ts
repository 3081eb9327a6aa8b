import { TICKS_PER_SECOND } from '../core/game.ts';
import { cos, sin } from '../core/maths.ts';
import { heroOf, isFoeOf, isTouchable, originOf } from './bodies.ts';
import { happening } from './cues.ts';
import { dealDamage, PUSH_KEPT } from './damage.ts';
import { MAX_BODY_RADIUS } from './definitions.ts';
import { FOES } from './events.ts';
import {
  bearing,
  type Capsule,
  distance,
  gapTo,
  isWithin,
  lengthOf,
  type Point,
  touchesOnTheWay,
} from './geometry.ts';
import { remember } from './limits.ts';
import { raise } from './raise.ts';
import type { Arena, Body, Rush, World } from './state.ts';
import { statOf } from './stats.ts';
import { STOPS_BODIES } from './terrain.ts';

/** The share of the way to the wished speed that is made each tick: nine tenths within five. */
const RESPONSE = 0.4;
/** In units a tick. Anything slower has stopped. */
const STANDSTILL = 0.02;
const SLAM_SPEED = 3;
/** A charge that a wall has slowed to this share of its speed is over. */
const CHARGE_STALLED = 0.5;
const CHARGE_KNOCK = 40;

/** A body starts a straight run. One that is under the floor comes up first. */
export function rush(
  world: World,
  body: Body,
  to: Point,
  ticks: number,
  { damage = 0, burrows = false } = {},
) {
  const { x, y, radius } = body;
  const ticksLeft = Math.max(1, ticks);
  const lane = { x, y, radius, angle: bearing(body, to), length: distance(body, to) };
  if (body.rush?.burrows && !burrows) setDown(world, body, body);
  body.rush = {
    vx: (to.x - x) / ticksLeft,
    vy: (to.y - y) / ticksLeft,
    ticksLeft,
    damage,
    burrows,
    lane,
    crossed: [],
  };
  world.emit({ type: 'rushed', bodyId: body.id, x: body.x, y: body.y, team: body.team, burrows });
}

/** The ground that a charge toward the body's aim would cover. */
export function laneOf({ layout }: Arena, body: Body, reach: number): Capsule {
  const { x, y, radius } = body;
  const angle = bearing(body, { x: body.aimX, y: body.aimY });
  const free = layout.terrain.freeShare(x, y, cos(angle) * reach, sin(angle) * reach, STOPS_BODIES);
  return { x, y, radius, angle, length: reach * free };
}

/** Puts a body down on the floor at a point, or as near to it as it fits. It is not drawn on the way there. */
export function setDown({ arena }: World, body: Body, point: Point): void {
  const { x, y } = arena.layout.terrain.roomFor(point, body.radius);
  body.x = x;
  body.y = y;
  body.lastX = x;
  body.lastY = y;
}

/** Meets everything along this tick's stretch of the run, however long that is. */
function cross(world: World, body: Body, { damage, lane, crossed }: Rush): void {
  const backX = body.lastX - body.x;
  const backY = body.lastY - body.y;
  for (const other of world.arena.bodies) {
    if (!isFoeOf(body.team, other) || !touchesOnTheWay(body, backX, backY, other)) continue;
    if (crossed.includes(other.id) || (damage > 0 && gapTo(lane, other) > other.radius)) continue;
    remember(crossed, other.id);
    const blow = { origin: originOf(body), amount: damage, knock: CHARGE_KNOCK, from: body, isShot: false };
    if (damage > 0) dealDamage(world, other, blow);
    raise(world, body, 'cross', happening(other, body.type.tags, other));
  }
}

function advanceRush(world: World, body: Body, run: Rush): void {
  if (run.burrows) {
    body.x += run.vx;
    body.y += run.vy;
  } else {
    const stopped = world.arena.layout.terrain.slide(body, run.vx, run.vy);
    const gone = lengthOf(body.x - body.lastX, body.y - body.lastY);
    if (stopped && run.damage > 0 && gone < lengthOf(run.vx, run.vy) * CHARGE_STALLED) run.ticksLeft = 1;
    cross(world, body, run);
  }
  if (--run.ticksLeft > 0) return;
  body.rush = null;
  if (run.burrows) setDown(world, body, body);
  raise(world, body, 'dashEnd', happening(body));
}

function settled(speed: number): number {
  return Math.abs(speed) < STANDSTILL ? 0 : speed;
}

function walk(world: World, body: Body): void {
  const wishes = body.wishX !== 0 || body.wishY !== 0;
  const speed = wishes ? statOf(world, body, 'speed', body.type.speed) / TICKS_PER_SECOND : 0;
  body.vx = settled(body.vx + (body.wishX * speed - body.vx) * RESPONSE);
  body.vy = settled(body.vy + (body.wishY * speed - body.vy) * RESPONSE);
  const stopped = world.arena.layout.terrain.slide(body, body.vx + body.pushX, body.vy + body.pushY);
  const slammed = stopped && body.team === FOES && lengthOf(body.pushX, body.pushY) > SLAM_SPEED;
  body.pushX = slammed ? 0 : settled(body.pushX * PUSH_KEPT);
  body.pushY = slammed ? 0 : settled(body.pushY * PUSH_KEPT);
  if (!slammed) return;
  world.emit({ type: 'slammed', bodyId: body.id, x: body.x, y: body.y });
  raise(world, heroOf(world.arena), 'slam', happening(body, undefined, body));
}

/** Moves two overlapping bodies half of the way apart, the lighter one further. */
function part({ arena }: World, a: Body, b: Body): void {
  const gap = distance(a, b);
  const overlap = (a.radius + b.radius - gap) / 2;
  if (overlap <= 0) return;
  const apartX = gap === 0 ? 1 : (b.x - a.x) / gap;
  const apartY = gap === 0 ? 0 : (b.y - a.y) / gap;
  const shareOfB = (overlap * a.type.weight) / (a.type.weight + b.type.weight);
  arena.layout.terrain.slide(a, -apartX * (overlap - shareOfB), -apartY * (overlap - shareOfB));
  arena.layout.terrain.slide(b, apartX * shareOfB, apartY * shareOfB);
}

function separate(world: World): void {
  const solid = world.arena.bodies.filter((body) => isTouchable(body) && !body.rush);
  const grid = world.grids.seek[FOES];
  grid.fill(solid);
  const { starts, entries, columns } = grid;
  // In a crowd this meets thousands of pairs a tick, so it reads the grid itself and asks the rarest thing first.
  for (const body of solid) {
    const reach = body.radius + MAX_BODY_RADIUS;
    const firstColumn = grid.column(body.x - reach);
    const lastColumn = grid.column(body.x + reach);
    for (let row = grid.row(body.y - reach), lastRow = grid.row(body.y + reach); row <= lastRow; row++) {
      const end = starts[row * columns + lastColumn + 1] ?? 0;
      for (let at = starts[row * columns + firstColumn] ?? 0; at < end; at++) {
        const other = solid[entries[at] ?? 0] ?? body;
        if (isWithin(body, other, body.radius + other.radius + 1) && other.id > body.id)
          part(world, body, other);
      }
    }
  }
}

export function moveBodies(world: World): void {
  for (const body of world.arena.bodies) {
    body.lastX = body.x;
    body.lastY = body.y;
    if (body.health === 0) continue;
    if (body.rush) advanceRush(world, body, body.rush);
    else walk(world, body);
  }
  separate(world);
}
