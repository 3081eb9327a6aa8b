import type { Point } from '../../../../engine/arena/geometry.ts';
import { middleOf, TILE } from '../../../../stage/backdrop/tiles.ts';
import type { Box } from '../../../../stage/brush.ts';

export const VIEW: Box = { x: 0, y: 0, width: 576, height: 1280 };
/** Every screen shows this much. The rest of the view is scenery for taller phones. */
export const SAFE: Box = { x: 0, y: 80, width: 576, height: 1024 };
export const FLOOR: Box = { x: 24, y: 270, width: 11 * TILE, height: 16 * TILE };
export const FLOOR_RIGHT = FLOOR.x + FLOOR.width;
export const FLOOR_BOTTOM = FLOOR.y + FLOOR.height;
export const FLOOR_CENTRE: Point = middleOf(FLOOR);

/** Where the door's sprite stands, in the archway of the back wall. */
export const DOOR_FOOT: Point = { x: FLOOR_CENTRE.x, y: FLOOR.y };
/** The middle of the circle in an angel's room. */
export const SHRINE: Point = { x: FLOOR.x + 264, y: FLOOR.y + 330 };

export const DOOR_WIDTH = 96;
export const BACK_WALL: Box = { x: 0, y: 84, width: VIEW.width, height: FLOOR.y - 84 };
export const SKY: Box = { ...VIEW, height: BACK_WALL.y };
/** The floor, and the foreground below it. */
export const GROUND: Box = { ...VIEW, y: FLOOR.y, height: VIEW.height - FLOOR.y };

/** The two places that lie `distance` to the left and the right of the door. */
export function eitherSide(distance: number): number[] {
  return [DOOR_FOOT.x - distance, DOOR_FOOT.x + distance];
}
