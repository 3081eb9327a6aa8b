import { type Box, type Brush, rounded } from '../brush.ts';
import { faded, INK } from '../colours.ts';
import { COVER, cornerOf, TILE, tilesMarked } from './tiles.ts';

/** One path, so that the shadows of neighbouring tiles merge instead of doubling. */
export function paintCoverShadows(brush: Brush, floor: Box, rows: readonly string[]): void {
  const shadows = new Path2D();
  for (const tile of tilesMarked(rows, COVER)) {
    const { x, y } = cornerOf(floor, tile);
    shadows.addPath(rounded({ x: x + 1, y: y + 4, width: TILE + 10, height: TILE + 6 }, 9));
  }
  brush.fill(shadows, faded(INK, 0.28));
}
