// The props to the left and the right of a room that lies on its side.

import { type Stream, takeOne } from '../../../../engine/core/random.ts';
import { type PlacedProp, propPlacer } from '../../../../stage/backdrop/props.ts';
import { middleOf } from '../../../../stage/backdrop/tiles.ts';
import { scatter } from '../../../../stage/brush.ts';
import { eitherSide, type FloorPlan, rightOf } from './floor-plan.ts';
import type { Scenery } from './scenery.ts';

/**
 * `down` is from the line through the gate, and `distances` are outward from the floor. The rows leave a lane
 * along that line, which the nearer ones do not grow tall enough to hide.
 */
const ROWS = [
  { size: 'tall', down: -244, scale: 0.95, distances: [100, 210] },
  { size: 'low', down: -204, scale: 0.56, distances: [74, 156, 244] },
  { size: 'tall', down: -122, scale: 0.86, distances: [122, 226] },
  { size: 'low', down: -68, scale: 0.54, distances: [150, 222] },
  { size: 'low', down: 104, scale: 0.54, distances: [150, 222] },
  { size: 'tall', down: 196, scale: 0.86, distances: [104, 206] },
  { size: 'low', down: 238, scale: 0.58, distances: [74, 156, 244] },
  { size: 'tall', down: 330, scale: 0.95, distances: [108, 220] },
] as const;

/** The four that stand at the ends of the lanes. */
const SENTRIES = { distance: 76, downs: [-62, 98], scale: 0.6 };
/** It stands in the right lane, and faces the gate across the room. */
const MONUMENT = { distance: 150, down: 42, scale: 1.15 };

/** From the farthest to the nearest. */
export function placeFlanks(stream: Stream, plan: FloorPlan, { props }: Scenery): PlacedProp[] {
  const lane = middleOf(plan.floor).y;
  const outside = (distance: number) => eitherSide(plan, plan.floor.width / 2 + distance);
  const placers = {
    tall: propPlacer(
      stream,
      props.tall.filter(({ picture }) => picture !== props.monument.picture),
    ),
    // So many lamps would wash the ground out, so the low ones give no light.
    low: propPlacer(
      stream,
      props.low.map(({ picture }) => ({ picture })),
    ),
  };
  for (const { size, down, scale, distances } of ROWS) {
    // If the spots were taken in order, the kinds would come round in step with the rows, and stand in columns.
    const spots = distances.flatMap(outside);
    while (spots.length > 0) {
      const x = takeOne(stream, spots);
      const y = lane + down + scatter(stream, -9, 9);
      placers[size].place(x + scatter(stream, -8, 8), y, scale * scatter(stream, 0.9, 1.1));
    }
  }
  const sentries = outside(SENTRIES.distance).flatMap((x) =>
    SENTRIES.downs.map(
      (down): PlacedProp => ({
        ...props.doorside,
        foot: { x, y: lane + down },
        scale: SENTRIES.scale,
        facing: 1,
      }),
    ),
  );
  const monument: PlacedProp = {
    ...props.monument,
    foot: { x: rightOf(plan.floor) + MONUMENT.distance, y: lane + MONUMENT.down },
    scale: MONUMENT.scale,
    facing: -1,
  };
  return [...placers.tall.placed, ...placers.low.placed, ...sentries, monument].toSorted(
    (one, other) => one.foot.y - other.foot.y,
  );
}
