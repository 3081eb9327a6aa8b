import type { Stream } from '../../../../engine/core/random.ts';
import { blockIn } from '../../../../stage/backdrop/blocks.ts';
import { COVER, cornerOf, TILE, tilesMarked } from '../../../../stage/backdrop/tiles.ts';
import { type Brush, scatter } from '../../../../stage/brush.ts';
import { FLOOR } from './floor-plan.ts';
import type { Scenery } from './scenery.ts';

const FRONT_HEIGHT = 17;
/** How far cover stands above its tile. It is slight, since tanks and shots are drawn over the backdrop. */
const RISE = { min: 4, max: 8 };

export function paintAllCover(brush: Brush, stream: Stream, rows: readonly string[], scenery: Scenery): void {
  for (const tile of tilesMarked(rows, COVER)) {
    const { x, y } = cornerOf(FLOOR, tile);
    const rise = scatter(stream, RISE.min, RISE.max);
    // A block with another before it reaches down behind that one, which hides most of its front.
    const hidden = rows[tile.row + 1]?.[tile.column] === COVER ? RISE.min : 0;
    const outline = { x, y: y - rise, width: TILE, height: TILE + rise + hidden };
    scenery.paintCover(brush, stream, blockIn(outline, FRONT_HEIGHT));
  }
}
