import { openStream } from '../../../../engine/core/random.ts';
import { paintHazardStains } from '../../../../stage/backdrop/ground.ts';
import { type Lamp, paintLighting } from '../../../../stage/backdrop/lighting.ts';
import { paintPools } from '../../../../stage/backdrop/pools.ts';
import { lampsOf, paintProps } from '../../../../stage/backdrop/props.ts';
import { paintCoverShadows } from '../../../../stage/backdrop/shadows.ts';
import { centreOf, POOL, tilesMarked } from '../../../../stage/backdrop/tiles.ts';
import type { Brush } from '../../../../stage/brush.ts';
import { faded } from '../../../../stage/colours.ts';
import { ARCHIVE } from './archive/scenery.ts';
import { paintAllCover } from './cover.ts';
import { paintPosts, paintThreshold } from './doorways.ts';
import { FLOOR, FLOOR_CENTRE, type Side, VIEW } from './floor-plan.ts';
import { FOUNDRY } from './foundry/scenery.ts';
import { placeProps } from './props.ts';
import { RANGE } from './range/scenery.ts';
import { RUINS } from './ruins/scenery.ts';
import type { Scenery } from './scenery.ts';
import { paintWalls } from './walls.ts';

export type Look = 'ruins' | 'archive' | 'foundry' | 'range';

/** The page's colour beyond the view, and the colour of the motes that drift over the room. */
export const AMBIENCE: Record<Look, { outside: string; mote: string }> = {
  ruins: { outside: '#2c2044', mote: '#ffe9b0' },
  archive: { outside: '#161c40', mote: '#e6f4ff' },
  foundry: { outside: '#22122a', mote: '#ffa640' },
  range: { outside: '#1c3038', mote: '#fff6c8' },
};

const SCENERY: Record<Look, Scenery> = { ruins: RUINS, archive: ARCHIVE, foundry: FOUNDRY, range: RANGE };
const PROP_HAZE = 0.2;
const POOL_LAMP_SCALE = 0.24;

function poolLamps(rows: readonly string[], colour: string | undefined): Lamp[] {
  if (!colour) return [];
  return tilesMarked(rows, POOL).map((tile) => {
    const centre = centreOf(FLOOR, tile);
    return { heart: centre, foot: centre, colour, scale: POOL_LAMP_SCALE };
  });
}

/**
 * Paints everything in a room that never moves, cover included, over the whole 1280 by 720 view. The same room
 * always gives the same picture. `pictures` are the decoded sprites of `art/scenery/` by name.
 */
export function paintBackdrop(
  brush: Brush,
  room: { look: Look; rows: readonly string[]; seed: string; isLair: boolean; doors: readonly Side[] },
  pictures: ReadonlyMap<string, CanvasImageSource>,
): void {
  const { rows, doors } = room;
  const scenery = SCENERY[room.look];
  const streamFor = (layer: string) => openStream(room.seed, `backdrop ${layer}`);
  const props = placeProps(streamFor('props'), doors, scenery);

  scenery.paintFloor(brush, streamFor('floor'));
  if (room.isLair) brush.at(FLOOR_CENTRE, () => scenery.paintLair?.(brush, streamFor('lair')));
  paintHazardStains(brush, streamFor('stains'), FLOOR, rows, scenery.hazardStain);
  paintPools(brush, streamFor('pools'), FLOOR, rows, scenery);
  for (const side of doors) paintThreshold(brush, streamFor(side), side, scenery);
  paintCoverShadows(brush, FLOOR, rows);
  paintWalls(brush, streamFor('walls'), doors, scenery);
  paintLighting(brush, VIEW, FLOOR, scenery, [...lampsOf(props), ...poolLamps(rows, scenery.poolGlow)]);
  // Cover and posts are left out of the gloom, so that they stand out from the floor even in a corner.
  paintAllCover(brush, streamFor('cover'), rows, scenery);
  for (const side of doors) paintPosts(brush, side, scenery);
  paintProps(brush, props, pictures, faded(scenery.ambient, PROP_HAZE));
}

export type { Side };

/** A pack's dungeon may name a look that does not exist. */
export function lookNamed(name: string): Look {
  return Object.hasOwn(AMBIENCE, name) ? (name as Look) : 'ruins';
}
