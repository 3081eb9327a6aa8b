import type { Stream } from '../../../../engine/core/random.ts';
import { type Box, scatter } from '../../../../stage/brush.ts';
import type { Point } from './shapes.ts';

export const TILE = 48;
export const VIEW: Box = { x: 0, y: 0, width: 1280, height: 720 };
export const FLOOR: Box = { x: 40, y: 112, width: 25 * TILE, height: 12 * TILE };
export const FLOOR_RIGHT = FLOOR.x + FLOOR.width;
export const FLOOR_BOTTOM = FLOOR.y + FLOOR.height;
export const FLOOR_CENTRE: Point = { x: FLOOR.x + FLOOR.width / 2, y: FLOOR.y + FLOOR.height / 2 };

export const COVER = '#';
export const POOL = '~';
export const HAZARD = '^';

export interface Tile {
  column: number;
  row: number;
}

export function tilesMarked(rows: readonly string[], mark: string): Tile[] {
  return rows.flatMap((marks, row) =>
    [...marks].flatMap((found, column) => (found === mark ? [{ column, row }] : [])),
  );
}

/** The top left corner. */
export function cornerOf({ column, row }: Tile): Point {
  return { x: FLOOR.x + column * TILE, y: FLOOR.y + row * TILE };
}

export function centreOf({ column, row }: Tile): Point {
  return cornerOf({ column: column + 0.5, row: row + 0.5 });
}

export function anywhereOnFloor(stream: Stream): Point {
  return { x: scatter(stream, FLOOR.x, FLOOR_RIGHT), y: scatter(stream, FLOOR.y, FLOOR_BOTTOM) };
}

/** Points spread round the outer part of the floor, so that growth leaves the middle calm. */
export function roundTheFloor(stream: Stream, count: number): Point[] {
  const firstAngle = scatter(stream, 0, Math.PI * 2);
  return Array.from({ length: count }, (_, index) => {
    const angle = firstAngle + (index / count) * Math.PI * 2;
    const reach = scatter(stream, 0.4, 0.58);
    return {
      x: FLOOR_CENTRE.x + Math.cos(angle) * FLOOR.width * reach,
      y: FLOOR_CENTRE.y + Math.sin(angle) * FLOOR.height * reach,
    };
  });
}
