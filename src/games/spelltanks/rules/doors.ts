import type { Point } from '../../../engine/arena/geometry.ts';
import type { Body } from '../../../engine/arena/state.ts';
import { CENTRE, DOOR_HALF_WIDTH } from './tuning.ts';

export const SIDES = ['north', 'east', 'south', 'west'] as const;
export type Side = (typeof SIDES)[number];

/** One step that way, on the map and on the floor. */
export const TOWARD: Record<Side, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export const OPPOSITE: Record<Side, Side> = { north: 'south', east: 'west', south: 'north', west: 'east' };

/** How far inside its door a tank arrives. */
const LANDING = 64;
/** How near the wall a tank must be, driving at it, to go through. */
const THRESHOLD = 4;

/** The middle of a wall. */
export function doorAt(side: Side): Point {
  const { x, y } = TOWARD[side];
  return { x: CENTRE.x * (1 + x), y: CENTRE.y * (1 + y) };
}

export function insideDoor(side: Side): Point {
  const door = doorAt(side);
  return { x: door.x - TOWARD[side].x * LANDING, y: door.y - TOWARD[side].y * LANDING };
}

export function isDrivingThrough(tank: Body, side: Side): boolean {
  const { x, y } = TOWARD[side];
  const door = doorAt(side);
  const toWall = (door.x - tank.x) * x + (door.y - tank.y) * y;
  const offCentre = Math.abs((door.x - tank.x) * y + (door.y - tank.y) * x);
  return (
    toWall <= tank.radius + THRESHOLD && offCentre <= DOOR_HALF_WIDTH && tank.wishX * x + tank.wishY * y > 0
  );
}
