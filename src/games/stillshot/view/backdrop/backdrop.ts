import { openStream } from '../../../../engine/core/random.ts';
import { POND } from '../../../../stage/backdrop/greenery.ts';
import { paintPools } from '../../../../stage/backdrop/pools.ts';
import type { Pictures } from '../../../../stage/backdrop/props.ts';
import { paintCoverShadows } from '../../../../stage/backdrop/shadows.ts';
import { type Brush, rounded } from '../../../../stage/brush.ts';
import { paintBricks } from '../../../../stage/masonry.ts';
import { FLOOR, VIEW } from './floor-plan.ts';

export type Look = 'greenwood' | 'crypt' | 'keep';

/** The page's colour beyond the view, and the colour of the motes that drift over the room. */
export const AMBIENCE: Record<Look, { outside: string; mote: string }> = {
  greenwood: { outside: '#1b3038', mote: '#fff6c8' },
  crypt: { outside: '#161c40', mote: '#e6f4ff' },
  keep: { outside: '#22122a', mote: '#ffb347' },
};

const GROUND: Record<Look, string> = { greenwood: '#6fb35a', crypt: '#5f7fb4', keep: '#554a66' };

export function paintBackdrop(
  brush: Brush,
  room: { look: Look; rows: readonly string[]; seed: string; use: 'start' | 'fight' | 'angel' | 'boss' },
  _pictures: Pictures,
): void {
  const stream = openStream(room.seed, 'backdrop');
  paintBricks(brush, stream, VIEW, 30, '#8a8fb0');
  brush.fill(rounded(FLOOR, 0), GROUND[room.look]);
  paintPools(brush, stream, FLOOR, room.rows, POND);
  paintCoverShadows(brush, FLOOR, room.rows);
}
