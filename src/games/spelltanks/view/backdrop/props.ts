import { pickOne, rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { DRAWING, type PlacedProp, propPlacer } from '../../../../stage/backdrop/props.ts';
import { scatter } from '../../../../stage/brush.ts';
import { FLOOR, FLOOR_BOTTOM, FLOOR_RIGHT, isNearDoor, type Side, VIEW } from './floor-plan.ts';
import type { Scenery } from './scenery.ts';

const SPACING = { north: { min: 130, max: 230 }, side: { min: 70, max: 115 }, south: { min: 120, max: 210 } };
/** Keeps props off the doorways and their posts. */
const DOOR_MARGIN = 72;
/** How far a prop may lean over the floor. Any further, and it would be taken for an obstacle. */
const LEAN = 9;

export function placeProps(stream: Stream, doors: readonly Side[], scenery: Scenery): PlacedProp[] {
  const { placed, place } = propPlacer(stream, scenery.props);
  const gap = ({ min, max }: { min: number; max: number }) => scatter(stream, min, max);
  const placeClear = (x: number, y: number, scale: number) => {
    const middle = { x, y: y - (DRAWING.height / 2) * scale };
    if (!isNearDoor(middle, doors, DOOR_MARGIN)) place(x, y, scale);
  };

  for (let x = gap(SPACING.north) / 2; x < VIEW.width; x += gap(SPACING.north)) {
    placeClear(x, FLOOR.y + 3, scatter(stream, 0.54, 0.68));
    if (rollPercent(stream, 65)) placeClear(x + 36, FLOOR.y + 6, scatter(stream, 0.34, 0.42));
  }
  for (const outward of [-1, 1]) {
    const edge = outward < 0 ? FLOOR.x : FLOOR_RIGHT;
    for (let y = FLOOR.y + gap(SPACING.side); y < FLOOR_BOTTOM; y += gap(SPACING.side)) {
      const scale = scatter(stream, 0.48, 0.64);
      placeClear(edge + outward * (DRAWING.halfWidth * scale - LEAN), y, scale);
    }
  }
  for (let x = DRAWING.halfWidth / 2; x < VIEW.width; x += gap(SPACING.south)) {
    for (const [across, scale] of [
      [0, scatter(stream, 0.62, 0.8)],
      [pickOne(stream, [-42, 42]), scatter(stream, 0.4, 0.48)],
    ] as const) {
      placeClear(x + across, Math.max(VIEW.height - 4, FLOOR_BOTTOM - LEAN + DRAWING.height * scale), scale);
    }
  }
  return placed;
}
