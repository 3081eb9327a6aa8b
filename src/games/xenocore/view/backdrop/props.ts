import { pickOne, type Stream } from '../../../../engine/core/random.ts';
import { DRAWING, type PlacedProp, propPlacer } from '../../../../stage/backdrop/props.ts';
import { scatter } from '../../../../stage/brush.ts';
import { FLOOR, FLOOR_BOTTOM, FLOOR_RIGHT, VIEW } from './floor-plan.ts';
import type { Scenery } from './scenery.ts';

/** Where clumps stand along the top wall. The gaps are for the doors, at 400, 640 and 880. */
const TOP_CLUMPS = [70, 175, 270, 520, 760, 1010, 1105, 1210];
const SIDE_SPACING = { min: 70, max: 125 };
const BOTTOM_SPACING = { min: 90, max: 210 };

/** Every prop is rooted beyond the kerb, so none can be taken for an obstacle. */
export function placeProps(stream: Stream, scenery: Scenery): PlacedProp[] {
  const { placed, place } = propPlacer(stream, scenery.props);

  for (const x of TOP_CLUMPS) {
    place(x + scatter(stream, -8, 8), FLOOR.y - scatter(stream, 12, 18), scatter(stream, 0.62, 0.82));
  }
  for (const x of TOP_CLUMPS) {
    place(x + pickOne(stream, [-36, 36]), FLOOR.y - 7, scatter(stream, 0.32, 0.42));
  }
  const sideGap = () => scatter(stream, SIDE_SPACING.min, SIDE_SPACING.max);
  for (const outward of [-1, 1]) {
    const edge = outward < 0 ? FLOOR.x : FLOOR_RIGHT;
    for (let y = FLOOR.y + sideGap(); y < FLOOR_BOTTOM; y += sideGap()) {
      const scale = scatter(stream, 0.44, 0.62);
      place(edge + outward * DRAWING.halfWidth * scale, y, scale);
    }
  }
  const bottomGap = () => scatter(stream, BOTTOM_SPACING.min, BOTTOM_SPACING.max);
  for (let x = bottomGap() / 2; x < VIEW.width; x += bottomGap()) {
    const scale = scatter(stream, 0.45, 0.65);
    place(x, FLOOR_BOTTOM - 6 + DRAWING.height * scale, scale);
  }
  return placed;
}
