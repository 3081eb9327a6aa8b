import type { Point } from '../../../../engine/arena/geometry.ts';
import { middleOf, TILE } from '../../../../stage/backdrop/tiles.ts';
import type { Box } from '../../../../stage/brush.ts';

export const VIEW: Box = { x: 0, y: 0, width: 1280, height: 720 };
export const FLOOR: Box = { x: 40, y: 112, width: 25 * TILE, height: 12 * TILE };
export const FLOOR_RIGHT = FLOOR.x + FLOOR.width;
export const FLOOR_BOTTOM = FLOOR.y + FLOOR.height;
export const FLOOR_CENTRE: Point = middleOf(FLOOR);
