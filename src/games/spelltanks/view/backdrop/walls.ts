import type { Stream } from '../../../../engine/core/random.ts';
import { blockIn } from '../../../../stage/backdrop/blocks.ts';
import { type Box, type Brush, rounded, scatter } from '../../../../stage/brush.ts';
import { faded, INK, mix } from '../../../../stage/colours.ts';
import {
  DOOR_WIDTH,
  doorwayAt,
  FLOOR,
  FLOOR_BOTTOM,
  FLOOR_CENTRE,
  FLOOR_RIGHT,
  type Side,
  VIEW,
} from './floor-plan.ts';
import type { Scenery } from './scenery.ts';

const BAY = { width: 96, face: 46, top: { min: 22, max: 30 } };
const WALL_BLOCK = { width: 56, depth: 46, front: 14 };
/** How far the walls run on beyond the view, so that no ink line shows along its edge. */
const OVERHANG = 8;
const CAST_SHADOW = { north: 20, west: 12 };

interface Stretch {
  start: number;
  length: number;
}

/** Divides a wall into stretches of about `typical` length, leaving out the doorway in its middle. */
function divide(from: number, to: number, typical: number, doorCentre?: number): Stretch[] {
  if (doorCentre !== undefined) {
    return [
      ...divide(from, doorCentre - DOOR_WIDTH / 2, typical),
      ...divide(doorCentre + DOOR_WIDTH / 2, to, typical),
    ];
  }
  const count = Math.round((to - from) / typical);
  const length = (to - from) / count;
  return Array.from({ length: count }, (_, index) => ({ start: from + index * length, length }));
}

function paintFootings(brush: Brush, doors: readonly Side[], colour: string): void {
  const walls = rounded(VIEW, 0);
  for (const gap of [FLOOR, ...doors.map(doorwayAt)]) walls.addPath(rounded(gap, 0));
  const fillWalls = (paint: string) => {
    brush.context.fillStyle = paint;
    brush.context.fill(walls, 'evenodd');
  };
  for (const share of [1, 0.5]) {
    brush.at({ x: CAST_SHADOW.west * share, y: CAST_SHADOW.north * share }, () =>
      fillWalls(faded(INK, 0.15)),
    );
  }
  fillWalls(colour);
}

export function paintWalls(brush: Brush, stream: Stream, doors: readonly Side[], scenery: Scenery): void {
  const across = (side: Side, typical: number) =>
    divide(-OVERHANG, VIEW.width + OVERHANG, typical, doors.includes(side) ? FLOOR_CENTRE.x : undefined);
  const lay = (outline: Box) => scenery.paintWall(brush, stream, blockIn(outline, WALL_BLOCK.front));
  paintFootings(brush, doors, mix(scenery.ambient, INK, 0.6));

  for (const { start, length } of across('north', WALL_BLOCK.width)) {
    lay({ x: start, y: -WALL_BLOCK.depth / 2, width: length, height: WALL_BLOCK.depth });
  }
  for (const { start, length } of across('north', BAY.width)) {
    const height = BAY.face + scatter(stream, BAY.top.min, BAY.top.max);
    scenery.paintBay(
      brush,
      stream,
      blockIn({ x: start, y: FLOOR.y - height, width: length, height }, BAY.face),
    );
  }
  for (const [side, x] of [
    ['west', -OVERHANG],
    ['east', FLOOR_RIGHT],
  ] as const) {
    const door = doors.includes(side) ? FLOOR_CENTRE.y : undefined;
    for (const { start, length } of divide(FLOOR.y - BAY.face, FLOOR_BOTTOM, WALL_BLOCK.depth, door)) {
      const rise = scatter(stream, 2, 10);
      lay({ x, y: start - rise, width: FLOOR.x + OVERHANG, height: length + rise });
    }
  }
  for (const { start, length } of across('south', WALL_BLOCK.width)) {
    const y = FLOOR_BOTTOM - scatter(stream, 0, 5);
    lay({ x: start, y, width: length, height: VIEW.height + 2 - y });
  }
}
