import { TILE, TILE_MARKS } from '../../engine/arena/terrain.ts';
import { openStream, rollInt } from '../../engine/core/random.ts';
import type { Cast } from './cast.ts';

const COVER_SCALE = 0.45;
const COVER_KINDS = 3;

/** Stands one of the sprites `cover-<look>-1` to `-3` on each tile of cover. */
export function standCover(cast: Cast, rows: readonly string[], look: string, seed: string): void {
  const stream = openStream(seed, 'cover');
  rows.forEach((marks, row) => {
    [...marks].forEach((mark, column) => {
      if (mark !== TILE_MARKS.cover) return;
      const feet = { x: (column + 0.5) * TILE, y: (row + 1) * TILE };
      cast.addProp(`cover-${look}-${rollInt(stream, 1, COVER_KINDS)}`, feet, COVER_SCALE);
    });
  });
}
