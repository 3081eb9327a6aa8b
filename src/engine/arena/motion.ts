import { TICKS_PER_SECOND } from '../core/game.ts';
import { heroOf, isFoeOf, isTouchable, originOf } from './bodies.ts';
import { happening } from './cues.ts';
import { dealDamage, PUSH_KEPT } from './damage.ts';
import { MAX_BODY_RADIUS } from './definitions.ts';
import { FOES } from './events.ts';
import { distance, lengthOf, type Point, touches } from './geometry.ts';
import { raise } from './raise.ts';
import type { Body, Rush, World } from './state.ts';
import { statOf } from './stats.ts';

/** The share of the way to the wished speed that is made each tick: nine tenths within five. */
const RESPONSE = 0.4;
/** In units a tick. Anything slower has stopped. */
const STANDSTILL = 0.02;
const SLAM_SPEED = 3;
/** A charge that a wall has slowed to this share of its speed is over. */
const CHARGE_STALLED = 0.5;
const CHARGE_KNOCK = 40;

/** A body starts a straight run. */
export function rush(
  world: World,
  body: Body,
  to: Point,
  ticks: number,
  { damage = 0, burrows = false } = {},
) {
  const ticksLeft = Math.max(1, ticks);
  const vx = (to.x - body.x) / ticksLeft;
  const vy = (to.y - body.y) / ticksLeft;
  body.rush = { vx, vy, ticksLeft, damage, burrows, crossed: [] };
  world.emit({ type: 'rushed', bodyId: body.id, x: body.x, y: body.y, team: body.team, burrows });
}

/** Puts a body down on the floor at a point, or as near to it as it fits. */
export function setDown({ arena }: World, body: Body, point: Point): void {
  const { terrain } = arena.layout;
  const { x, y } = terrain.standable(point);
  body.x = x;
  body.y = y;
  terrain.pushOut(body);
}

function cross(world: World, body: Body, { damage, crossed }: Rush): void {
  for (const other of world.arena.bodies) {
    if (!isFoeOf(body.team, other) || !touches(body, other) || crossed.includes(other.id)) continue;
    crossed.push(other.id);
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
  for (const body of solid) {
    grid.visit(
      body,
      body.radius + MAX_BODY_RADIUS,
      (other) => other.id > body.id && part(world, body, other),
    );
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
