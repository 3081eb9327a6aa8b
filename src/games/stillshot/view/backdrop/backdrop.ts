import { openStream } from '../../../../engine/core/random.ts';
import { paintLighting } from '../../../../stage/backdrop/lighting.ts';
import { paintPools } from '../../../../stage/backdrop/pools.ts';
import { lampsOf, type Pictures, paintProps } from '../../../../stage/backdrop/props.ts';
import { paintCoverShadows } from '../../../../stage/backdrop/shadows.ts';
import { type Brush, rounded } from '../../../../stage/brush.ts';
import { faded } from '../../../../stage/colours.ts';
import { paintBoundaries } from './boundaries.ts';
import { CRYPT } from './crypt.ts';
import type { FloorPlan } from './floor-plan.ts';
import { GREENWOOD } from './greenwood.ts';
import { KEEP } from './keep.ts';
import { paintCampGround, paintLair, paintShrine, paintShrineLight, paintSpikePlates } from './markings.ts';
import { placeProps } from './props.ts';
import type { RoomUse, Scenery } from './scenery.ts';
import { paintBackWall } from './walls.ts';

export type Look = 'greenwood' | 'crypt' | 'keep';

/** The page's colour beyond the view, and the colour of the motes that drift over the room. */
export const AMBIENCE: Record<Look, { outside: string; mote: string }> = {
  greenwood: { outside: '#1b3038', mote: '#fff6c8' },
  crypt: { outside: '#161c40', mote: '#e6f4ff' },
  keep: { outside: '#22122a', mote: '#ffb347' },
};

const SCENERY: Record<Look, Scenery> = { greenwood: GREENWOOD, crypt: CRYPT, keep: KEEP };
const PROP_HAZE = 0.2;
/** The outskirts are dimmer than the floor, so that they do not look like somewhere to walk. */
const OUTSKIRTS_HAZE = 0.4;

/**
 * Paints everything in a room that never moves, over the whole view, apart from the cover, the spikes and the
 * door, which are sprites. The same room always gives the same picture. `pictures` are the decoded `prop-*`
 * sprites by name. `rows` must fill the plan's floor. A camp and a shrine are laid out for the upright plan only.
 */
export function paintBackdrop(
  brush: Brush,
  room: { look: Look; rows: readonly string[]; seed: string; use: RoomUse },
  pictures: Pictures,
  plan: FloorPlan,
): void {
  const { rows, use } = room;
  const { view, floor } = plan;
  const scenery = SCENERY[room.look];
  const streamFor = (layer: string) => openStream(room.seed, `backdrop ${layer}`);
  const props = placeProps(streamFor('props'), plan, scenery, use);

  scenery.paintGround(brush, streamFor('ground'), plan);
  for (const area of plan.outskirts) brush.fill(rounded(area, 0), faded(scenery.ambient, OUTSKIRTS_HAZE));
  if (use === 'start') paintCampGround(brush, streamFor('camp'), plan, scenery);
  if (use === 'angel') paintShrine(brush, floor, scenery);
  if (use === 'boss') paintLair(brush, streamFor('lair'), plan, scenery);
  paintPools(brush, streamFor('pools'), floor, rows, scenery);
  paintSpikePlates(brush, floor, rows);
  paintCoverShadows(brush, floor, rows);
  paintBackWall(brush, streamFor('wall'), plan, scenery);
  paintBoundaries(brush, streamFor('boundaries'), plan, scenery);
  paintLighting(brush, view, floor, scenery, lampsOf(props));
  if (use === 'angel') paintShrineLight(brush, streamFor('shrine'), floor);
  paintProps(brush, props, pictures, faded(scenery.ambient, PROP_HAZE));
}
