import type { PointData } from 'pixi.js';
import { columnOf, rowOf, type Tile } from '../../rules/grid.ts';
import { BOARD_SIZE } from '../../rules/tuning.ts';

// World units. The origin is the top left corner of the first tile.
export const TILE = 100;
export const FLOOR = TILE * BOARD_SIZE;
export const RIM = 19;
/** Drawn beyond the rim, for helmets in the top row and numbers that rise past it. */
export const OVERHANG = 60;
export const WORLD = FLOOR + 2 * (RIM + OVERHANG);

const FEET_BELOW_CENTRE = 32;

export function centreOf(tile: Tile, right = 0, down = 0): PointData {
  return { x: (columnOf(tile) + 0.5) * TILE + right, y: (rowOf(tile) + 0.5) * TILE + down };
}

/** Where a tile's centre is, in shares of the board's side, rim and all. */
export function shareOfBoardAt(tile: Tile): PointData {
  const { x, y } = centreOf(tile, RIM, RIM);
  return { x: x / (FLOOR + 2 * RIM), y: y / (FLOOR + 2 * RIM) };
}

export function feetOf(tile: Tile): PointData {
  return centreOf(tile, 0, FEET_BELOW_CENTRE);
}

export function between(from: PointData, to: PointData, t: number): PointData {
  return { x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t };
}

export function angleBetween(from: PointData, to: PointData): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}
