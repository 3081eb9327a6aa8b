import { isTouchable } from './bodies.ts';
import { dealDamage } from './damage.ts';
import { FOES, HEROES } from './events.ts';
import { distance, type Point } from './geometry.ts';
import type { Grid } from './grid.ts';
import { MAX_SHOT_TICKS, remember } from './limits.ts';
import { stopAt } from './shot-endings.ts';
import { raiseOnShot } from './shot-rules.ts';
import { type Body, OUTWARD, type Shot, type World } from './state.ts';

export const HIT_CELL = 32;
/** Bodies are entered in cells this far past their edge, so a small, slow shot need read only one cell. */
export const HIT_PAD = 10;
export const SEEK_CELL = 128;
const SEEK_RANGE = 420;
const NEVER = 2;

export function teamHitBy(shot: Shot): typeof HEROES | typeof FOES {
  return shot.team === HEROES ? FOES : HEROES;
}

export function nearestUnstruck(world: World, shot: Shot, to: Point = shot): Body | undefined {
  const isFresh = (body: Body) => isTouchable(body) && !hasStruck(shot, body.id);
  return world.grids.seek[teamHitBy(shot)].nearest(to, SEEK_RANGE, isFresh);
}

/**
 * The share of a move at which a shot first touches a body, or more than 1 if it never does. Nearly every
 * call is a miss, so those are settled before the square root.
 */
function contactShare(shot: Shot, moveX: number, moveY: number, body: Body): number {
  const x = body.x - shot.x;
  const y = body.y - shot.y;
  const reach = body.radius + shot.radius;
  const outside = x * x + y * y - reach * reach;
  if (outside <= 0) return 0;
  const along = x * moveX + y * moveY;
  const room = along * along - (moveX * moveX + moveY * moveY) * outside;
  return along <= 0 || room < 0 ? NEVER : outside / (along + Math.sqrt(room));
}

/**
 * The first body along a move that the shot has not hit yet; the oldest of equals. It runs for every shot on
 * every tick, so it reads the grid's arrays itself, with no callback, and does the geometry before all else.
 */
function firstInPath(grid: Grid<Body>, shot: Shot, moveX: number, moveY: number): Body | undefined {
  const { starts, entries, items, columns } = grid;
  const { x, y, radius } = shot;
  const beyondX = Math.max(0, radius + Math.abs(moveX) / 2 - HIT_PAD);
  const beyondY = Math.max(0, radius + Math.abs(moveY) / 2 - HIT_PAD);
  const firstColumn = grid.column(x + moveX / 2 - beyondX);
  const lastColumn = grid.column(x + moveX / 2 + beyondX);
  const lastRow = grid.row(y + moveY / 2 + beyondY);
  let first: Body | undefined;
  let firstShare = 1;

  for (let row = grid.row(y + moveY / 2 - beyondY); row <= lastRow; row++) {
    const end = starts[row * columns + lastColumn + 1] ?? 0;
    for (let at = starts[row * columns + firstColumn] ?? 0; at < end; at++) {
      const body = items[entries[at] ?? 0];
      if (!body) continue;
      const share = contactShare(shot, moveX, moveY, body);
      if (share > firstShare || (first && share === firstShare && body.id > first.id)) continue;
      if (body.health === 0 || body.safeTicks > 0 || hasStruck(shot, body.id)) continue;
      first = body;
      firstShare = share;
    }
  }
  return first;
}

/** The latest is the likeliest, since a shot is inside a body for several ticks. */
export function hasStruck({ struck }: Shot, id: number): boolean {
  for (let at = struck.length - 1; at >= 0; at--) if (struck[at] === id) return true;
  return false;
}

/** `share` is how much of the shot's force it has. */
export function hit(world: World, shot: Shot, body: Body, share = 1): void {
  const { origin, vx, vy } = shot;
  // A moving shot comes from behind its flight, however deep a step has carried it into the body.
  const from = vx === 0 && vy === 0 ? shot : { x: body.x - vx, y: body.y - vy };
  const blow = { origin, amount: shot.damage * share, knock: shot.knock * share, from, isShot: true };
  if (!dealDamage(world, body, blow)) return;
  raiseOnShot(world, shot, 'hit', body);
  if (body.health === 0) raiseOnShot(world, shot, 'kill', body);
}

function ricochet(world: World, shot: Shot): boolean {
  const next =
    shot.ricochets > 0 && shot.leg === OUTWARD && shot.orbit === 0 ? nearestUnstruck(world, shot) : undefined;
  const gap = next ? distance(shot, next) : 0;
  if (!next || gap === 0) return false;
  shot.ricochets--;
  shot.targetId = next.id;
  shot.vx = ((next.x - shot.x) / gap) * shot.speed;
  shot.vy = ((next.y - shot.y) / gap) * shot.speed;
  shot.ticksLeft = Math.max(shot.ticksLeft, Math.min(MAX_SHOT_TICKS, Math.ceil(gap / shot.speed) + 1));
  return true;
}

/** Returns whether the shot flies on as it was. */
function passesThrough(world: World, shot: Shot, body: Body): boolean {
  remember(shot.struck, body.id);
  hit(world, shot, body);
  if (ricochet(world, shot)) return false;
  if (shot.leg !== OUTWARD) return true;
  if (shot.pierce > 0) {
    shot.pierce--;
    return true;
  }
  if (shot.stickTicks === 0 && (shot.hoverTicks >= 0 || shot.rehitTicks > 0)) return true;
  stopAt(world, shot, body.id);
  return false;
}

/**
 * Moves a shot, hitting what it sweeps through. Each hit happens where the two first touch, and one that ends
 * or turns the shot leaves it there and returns false.
 */
export function sweep(world: World, shot: Shot, moveX: number, moveY: number): boolean {
  const grid = world.grids.hit[teamHitBy(shot)];
  const { x, y } = shot;
  for (let body = firstInPath(grid, shot, moveX, moveY); body; body = firstInPath(grid, shot, moveX, moveY)) {
    const share = contactShare(shot, moveX, moveY, body);
    shot.x = x + moveX * share;
    shot.y = y + moveY * share;
    if (!passesThrough(world, shot, body)) return false;
    shot.x = x;
    shot.y = y;
  }
  shot.x = x + moveX;
  shot.y = y + moveY;
  return true;
}
