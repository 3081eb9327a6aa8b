// Nine moves in ten meet nothing. This settles those at half of a sweep's cost, and leaves it any that is in doubt.

import type { Grid } from './grid.ts';
import { HIT_PAD, hasStruck } from './shot-hits.ts';
import type { Body, Shot } from './state.ts';
import { BEYOND, type Terrain, TILE } from './terrain.ts';

/** Widens every test, so that rounding can only cause doubt. */
const MARGIN = 1e-6;
const TILES_PER_UNIT = 1 / TILE;

/**
 * Makes the shot's move, and returns true, if it surely meets no wall and no body that it has yet to hit. The move
 * is taken to fill a circle about its middle. It is one function that reads typed arrays, because a fraction that
 * is passed to another is first put on the heap.
 */
export function coast(shot: Shot, terrain: Terrain, grid: Grid<Body>): boolean {
  const { vx, vy } = shot;
  const x = shot.x + vx / 2;
  const y = shot.y + vy / 2;
  const halfMove = Math.sqrt(vx * vx + vy * vy) / 2 + MARGIN;
  const reach = shot.radius + halfMove;
  // Past these, one cell and four tiles may not hold all that it could meet.
  if (halfMove > TILE / 2 || (reach > HIT_PAD && !grid.isOneCell)) return false;

  const { bordered } = terrain;
  const left = ((x - halfMove) * TILES_PER_UNIT + 1) | 0;
  const right = ((x + halfMove) * TILES_PER_UNIT + 1) | 0;
  const top = (((y - halfMove) * TILES_PER_UNIT + 1) | 0) * (terrain.columns + 2);
  const bottom = (((y + halfMove) * TILES_PER_UNIT + 1) | 0) * (terrain.columns + 2);
  const tiles =
    (bordered[top + left] ?? BEYOND) |
    (bordered[top + right] ?? BEYOND) |
    (bordered[bottom + left] ?? BEYOND) |
    (bordered[bottom + right] ?? BEYOND);
  if ((tiles & (shot.stoppedBy | BEYOND)) !== 0) return false;

  const { starts, entries, circles } = grid;
  const cell = grid.row(y) * grid.columns + grid.column(x);
  for (let at = starts[cell] ?? 0, end = starts[cell + 1] ?? 0; at < end; at++) {
    const circle = 4 * (entries[at] ?? 0);
    const toX = (circles[circle] ?? 0) - x;
    const toY = (circles[circle + 1] ?? 0) - y;
    const within = (circles[circle + 2] ?? 0) + reach;
    if (toX * toX + toY * toY <= within * within && !hasStruck(shot, (circles[circle + 3] ?? 0) | 0))
      return false;
  }
  shot.x += vx;
  shot.y += vy;
  return true;
}
