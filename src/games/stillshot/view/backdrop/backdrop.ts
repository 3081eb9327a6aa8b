import { openStream } from '../../../../engine/core/random.ts';
import { paintLighting } from '../../../../stage/backdrop/lighting.ts';
import { paintPools } from '../../../../stage/backdrop/pools.ts';
import { lampsOf, type Pictures, paintProps } from '../../../../stage/backdrop/props.ts';
import { paintCoverShadows } from '../../../../stage/backdrop/shadows.ts';
import { type Brush, rounded } from '../../../../stage/brush.ts';
import { faded } from '../../../../stage/colours.ts';
import { CRYPT } from './crypt.ts';
import { FLOOR, FLOOR_BOTTOM, VIEW } from './floor-plan.ts';
import { GREENWOOD } from './greenwood.ts';
import { KEEP } from './keep.ts';
import { paintCampGround, paintLair, paintShrine, paintShrineLight, paintSpikePlates } from './markings.ts';
import { placeProps } from './props.ts';
import type { RoomUse, Scenery } from './scenery.ts';
import { paintBackWall, paintBoundaries } from './walls.ts';

export type Look = 'greenwood' | 'crypt' | 'keep';

/** The page's colour beyond the view, and the colour of the motes that drift over the room. */
export const AMBIENCE: Record<Look, { outside: string; mote: string }> = {
  greenwood: { outside: '#1b3038', mote: '#fff6c8' },
  crypt: { outside: '#161c40', mote: '#e6f4ff' },
  keep: { outside: '#22122a', mote: '#ffb347' },
};

const SCENERY: Record<Look, Scenery> = { greenwood: GREENWOOD, crypt: CRYPT, keep: KEEP };
const PROP_HAZE = 0.2;
/** The foreground is dimmer than the floor, so that it does not look like somewhere to walk. */
const FOREGROUND_HAZE = 0.4;

/**
 * Paints everything in a room that never moves, over the whole view, apart from the cover, the spikes and the
 * door, which are sprites. The same room always gives the same picture. `pictures` are the decoded `prop-*`
 * sprites by name.
 */
export function paintBackdrop(
  brush: Brush,
  room: { look: Look; rows: readonly string[]; seed: string; use: RoomUse },
  pictures: Pictures,
): void {
  const { rows, use } = room;
  const scenery = SCENERY[room.look];
  const streamFor = (layer: string) => openStream(room.seed, `backdrop ${layer}`);
  const props = placeProps(streamFor('props'), scenery, use);

  scenery.paintGround(brush, streamFor('ground'));
  brush.fill(rounded({ ...VIEW, y: FLOOR_BOTTOM }, 0), faded(scenery.ambient, FOREGROUND_HAZE));
  if (use === 'start') paintCampGround(brush, streamFor('camp'), scenery);
  if (use === 'angel') paintShrine(brush, scenery);
  if (use === 'boss') paintLair(brush, streamFor('lair'), scenery);
  paintPools(brush, streamFor('pools'), FLOOR, rows, scenery);
  paintSpikePlates(brush, rows);
  paintCoverShadows(brush, FLOOR, rows);
  paintBackWall(brush, streamFor('wall'), scenery);
  paintBoundaries(brush, streamFor('boundaries'), scenery);
  paintLighting(brush, VIEW, FLOOR, scenery, lampsOf(props));
  if (use === 'angel') paintShrineLight(brush, streamFor('shrine'));
  paintProps(brush, props, pictures, faded(scenery.ambient, PROP_HAZE));
}
