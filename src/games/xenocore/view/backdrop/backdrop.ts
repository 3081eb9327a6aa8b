import { openStream } from '../../../../engine/core/random.ts';
import { paintHazardStains } from '../../../../stage/backdrop/ground.ts';
import { paintLighting } from '../../../../stage/backdrop/lighting.ts';
import { paintPools } from '../../../../stage/backdrop/pools.ts';
import { lampsOf, paintProps } from '../../../../stage/backdrop/props.ts';
import { COVER, cornerOf, TILE, tilesMarked } from '../../../../stage/backdrop/tiles.ts';
import { type Brush, rounded } from '../../../../stage/brush.ts';
import { faded, INK } from '../../../../stage/colours.ts';
import { CORE } from './core.ts';
import { FLOOR, FLOOR_CENTRE, VIEW } from './floor-plan.ts';
import { HIVE } from './hive.ts';
import { MARSH } from './marsh.ts';
import { placeProps } from './props.ts';
import type { Scenery } from './scenery.ts';
import { paintWalls } from './walls.ts';

export type Look = 'marsh' | 'hive' | 'core';

/** The page's colour beyond the view, and the colour of the motes that drift over the room. */
export const AMBIENCE: Record<Look, { outside: string; mote: string }> = {
  marsh: { outside: '#1a1238', mote: '#9ff5e8' },
  hive: { outside: '#1c1428', mote: '#ffc45a' },
  core: { outside: '#131832', mote: '#8ff5d8' },
};

const SCENERY: Record<Look, Scenery> = { marsh: MARSH, hive: HIVE, core: CORE };
const PROP_HAZE = 0.35;

/** Each layer is one path, so that the shadows of neighbouring tiles merge instead of doubling. */
function paintCoverBases(brush: Brush, rows: readonly string[]): void {
  const shadows = new Path2D();
  const bases = new Path2D();
  for (const tile of tilesMarked(rows, COVER)) {
    const { x, y } = cornerOf(FLOOR, tile);
    shadows.addPath(rounded({ x: x - 2, y: y + 4, width: TILE + 12, height: TILE + 5 }, 14));
    bases.addPath(rounded({ x: x - 1, y, width: TILE + 2, height: TILE + 2 }, 8));
  }
  brush.fill(shadows, faded(INK, 0.3));
  brush.fill(bases, faded(INK, 0.5));
}

/**
 * Paints everything in a room that never moves, over the whole 1280 by 720 view. The same room always gives
 * the same picture. `pictures` are the decoded sprites by name.
 */
export function paintBackdrop(
  brush: Brush,
  room: { look: Look; rows: readonly string[]; seed: string; isLair: boolean },
  pictures: ReadonlyMap<string, CanvasImageSource>,
): void {
  const scenery = SCENERY[room.look];
  const streamFor = (layer: string) => openStream(room.seed, `backdrop ${layer}`);
  const props = placeProps(streamFor('props'), scenery);

  scenery.paintFloor(brush, streamFor('floor'));
  if (room.isLair) brush.at(FLOOR_CENTRE, () => scenery.paintLair(brush, streamFor('lair')));
  paintHazardStains(brush, streamFor('stains'), FLOOR, room.rows, scenery.hazardStain);
  paintPools(brush, streamFor('pools'), FLOOR, room.rows, scenery);
  paintCoverBases(brush, room.rows);
  paintWalls(brush, streamFor('walls'), scenery);
  paintLighting(brush, VIEW, FLOOR, scenery, lampsOf(props));
  paintProps(brush, props, pictures, faded(scenery.ambient, PROP_HAZE));
}
