import { pickOne, rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { TILE } from '../../../../stage/backdrop/tiles.ts';
import { type Brush, rounded, scatter } from '../../../../stage/brush.ts';
import { faded, mix, shade } from '../../../../stage/colours.ts';
import { paintStone } from '../../../../stage/masonry.ts';
import { bottomOf, type FloorPlan } from './floor-plan.ts';

const CRACK_PERCENT = 14;

/** Flagstones on the tiles' grid, of which `longPercent` are two tiles long. A last wash keeps the floor calm. */
export function paintPaving(
  brush: Brush,
  stream: Stream,
  { floor, ground }: FloorPlan,
  colour: string,
  tints: readonly string[],
  longPercent: number,
): void {
  brush.fill(rounded(ground, 0), shade(colour, 0.24));
  for (let y = ground.y; y < bottomOf(ground); y += TILE) {
    let x = floor.x - Math.ceil(floor.x / TILE) * TILE;
    while (x < ground.width) {
      const width = rollPercent(stream, longPercent) ? 2 * TILE : TILE;
      const tint = mix(colour, pickOne(stream, tints), scatter(stream, 0, 1));
      paintStone(brush, stream, { x, y, width, height: TILE }, tint, CRACK_PERCENT);
      x += width;
    }
  }
  brush.fill(rounded(ground, 0), faded(colour, 0.35));
}
