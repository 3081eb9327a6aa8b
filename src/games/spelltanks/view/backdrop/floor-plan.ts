import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Stream } from '../../../../engine/core/random.ts';
import { moved } from '../../../../stage/backdrop/shapes.ts';
import { middleOf, roundTheFloor, TILE } from '../../../../stage/backdrop/tiles.ts';
import { type Box, inset } from '../../../../stage/brush.ts';

export const VIEW: Box = { x: 0, y: 0, width: 1280, height: 720 };
export const FLOOR: Box = { x: 40, y: 84, width: 25 * TILE, height: 12 * TILE };
export const FLOOR_RIGHT = FLOOR.x + FLOOR.width;
export const FLOOR_BOTTOM = FLOOR.y + FLOOR.height;
export const FLOOR_CENTRE: Point = middleOf(FLOOR);

export type Side = 'north' | 'east' | 'south' | 'west';
export const DOOR_WIDTH = 104;

/** The gap that a door leaves in its wall, from the edge of the floor to the edge of the view. */
export function doorwayAt(side: Side): Box {
  const across = { x: FLOOR_CENTRE.x - DOOR_WIDTH / 2, width: DOOR_WIDTH };
  const down = { y: FLOOR_CENTRE.y - DOOR_WIDTH / 2, height: DOOR_WIDTH };
  switch (side) {
    case 'north':
      return { ...across, y: 0, height: FLOOR.y };
    case 'south':
      return { ...across, y: FLOOR_BOTTOM, height: VIEW.height - FLOOR_BOTTOM };
    case 'west':
      return { ...down, x: 0, width: FLOOR.x };
    case 'east':
      return { ...down, x: FLOOR_RIGHT, width: VIEW.width - FLOOR_RIGHT };
  }
}

/** Points spread along the foot of the walls, for whatever drifts or grows against them. */
export function alongTheWalls(stream: Stream, count: number): Point[] {
  return roundTheFloor(stream, FLOOR, count).map(({ x, y }) => {
    const [across, down] = [x - FLOOR_CENTRE.x, y - FLOOR_CENTRE.y];
    const share = 2 * Math.max(Math.abs(across) / FLOOR.width, Math.abs(down) / FLOOR.height);
    return moved(FLOOR_CENTRE, across / share, down / share);
  });
}

export function isNearDoor({ x, y }: Point, doors: readonly Side[], margin: number): boolean {
  return doors.some((side) => {
    const near = inset(doorwayAt(side), -margin);
    return x > near.x && x < near.x + near.width && y > near.y && y < near.y + near.height;
  });
}
