import type { Point } from '../../../../engine/arena/geometry.ts';
import { moved } from '../../../../stage/backdrop/shapes.ts';
import { middleOf, TILE } from '../../../../stage/backdrop/tiles.ts';
import type { Box } from '../../../../stage/brush.ts';

/** Where the parts of a room lie in its picture. */
export interface FloorPlan {
  view: Box;
  floor: Box;
  /** The side that the hero comes in by. Only a room entered from the near side has an archway to leave by. */
  entrance: 'near' | 'left';
  sky: Box;
  backWall: Box;
  /** The size of the battlements, of what hangs on the back wall, and of what is seen over it. */
  wallScale: number;
  /** All that lies before the back wall: the floor, and the outskirts. */
  ground: Box;
  /** The ground beyond the boundaries, where props stand and nobody walks. It may run out of the view. */
  outskirts: readonly Box[];
  /** The middle of the emblem in a boss's room. */
  lair: Point;
}

export const DOOR_WIDTH = 96;

export function rightOf({ x, width }: Box): number {
  return x + width;
}

export function bottomOf({ y, height }: Box): number {
  return y + height;
}

/** The sky, the back wall and the ground each run right across the view. */
function bandsOf(view: Box, floor: Box, skyHeight: number) {
  return {
    view,
    floor,
    sky: { ...view, height: skyHeight },
    backWall: { ...view, y: skyHeight, height: floor.y - skyHeight },
    ground: { ...view, y: floor.y, height: view.height - floor.y },
  };
}

/** Stillshot's own. Every screen shows from 80 to 1104 of its height, and the rest is scenery for taller phones. */
export const VIEW: Box = { x: 0, y: 0, width: 576, height: 1280 };
const UPRIGHT_FLOOR: Box = { x: 24, y: 270, width: 11 * TILE, height: 16 * TILE };

export const UPRIGHT: FloorPlan = {
  ...bandsOf(VIEW, UPRIGHT_FLOOR, 84),
  entrance: 'near',
  wallScale: 1,
  outskirts: [{ ...VIEW, y: bottomOf(UPRIGHT_FLOOR) }],
  lair: moved(middleOf(UPRIGHT_FLOOR), 0, -TILE),
};

const WIDE_VIEW: Box = { x: 0, y: 0, width: 1280, height: 720 };
const WIDE_FLOOR: Box = { x: 256, y: 140, width: 16 * TILE, height: 11 * TILE };
const FLANK: Box = { x: 0, y: WIDE_FLOOR.y, width: WIDE_FLOOR.x, height: WIDE_VIEW.height - WIDE_FLOOR.y };

/** The same room turned on its side, for a landscape screen. */
export const WIDE: FloorPlan = {
  ...bandsOf(WIDE_VIEW, WIDE_FLOOR, 48),
  entrance: 'left',
  wallScale: 0.56,
  outskirts: [FLANK, { ...FLANK, x: rightOf(WIDE_FLOOR) }],
  lair: moved(middleOf(WIDE_FLOOR), TILE, 0),
};

/** The foot of the middle of the back wall, where the door's sprite stands if there is an archway. */
export function wallFootOf({ floor }: FloorPlan): Point {
  return { x: middleOf(floor).x, y: floor.y };
}

/** The two places that lie `distance` to the left and the right of the room's middle. */
export function eitherSide(plan: FloorPlan, distance: number): number[] {
  const { x } = wallFootOf(plan);
  return [x - distance, x + distance];
}

/** Places along the back wall, `spacing` apart before its scale, and with a gap at the middle. */
export function alongTheWall(plan: FloorPlan, spacing: number): number[] {
  const gap = spacing * plan.wallScale;
  const pairs = Math.round(plan.view.width / 2 / gap);
  return Array.from({ length: pairs }, (_, pair) => eitherSide(plan, (pair + 0.5) * gap)).flat();
}
