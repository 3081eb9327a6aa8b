import type { Point } from '../../engine/arena/geometry.ts';
import type { Stream } from '../../engine/core/random.ts';
import { type Box, scatter } from '../brush.ts';

export const TILE = 48;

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
export function cornerOf(floor: Box, { column, row }: Tile): Point {
  return { x: floor.x + column * TILE, y: floor.y + row * TILE };
}

export function centreOf(floor: Box, { column, row }: Tile): Point {
  return cornerOf(floor, { column: column + 0.5, row: row + 0.5 });
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function anywhereIn(stream: Stream, { x, y, width, height }: Box): Point {
  return { x: scatter(stream, x, x + width), y: scatter(stream, y, y + height) };
}

/** Points spread round the outer part of the floor, so that growth leaves the middle calm. */
export function roundTheFloor(stream: Stream, floor: Box, count: number): Point[] {
  const middle = middleOf(floor);
  const firstAngle = scatter(stream, 0, Math.PI * 2);
  return Array.from({ length: count }, (_, index) => {
    const angle = firstAngle + (index / count) * Math.PI * 2;
    const reach = scatter(stream, 0.4, 0.58);
    return {
      x: middle.x + Math.cos(angle) * floor.width * reach,
      y: middle.y + Math.sin(angle) * floor.height * reach,
    };
  });
}
