// What lies on the floors of more than one place. All of it is flat and has no ink line, so that none passes for cover.

import type { Point } from '../../../../engine/arena/geometry.ts';
import { pickOne, type Stream } from '../../../../engine/core/random.ts';
import { blob } from '../../../../stage/backdrop/shapes.ts';
import { anywhereIn, middleOf, roundTheFloor } from '../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, scatter, star } from '../../../../stage/brush.ts';
import { faded, INK } from '../../../../stage/colours.ts';
import { FLOOR, FLOOR_CENTRE, FLOOR_RIGHT } from './floor-plan.ts';

const TREAD = { gauge: 17, width: 11, dashes: [4, 6], opacity: 0.08 };

/** The tracks of a tank that came in from the edge of the room, fading as they go. */
export function paintTreadMarks(brush: Brush, stream: Stream, count: number): void {
  for (const start of roundTheFloor(stream, FLOOR, count)) {
    const radius = scatter(stream, 220, 420);
    const length = scatter(stream, 280, 460);
    const inward = Math.atan2(FLOOR_CENTRE.y - start.y, FLOOR_CENTRE.x - start.x);
    brush.at({ ...start, turn: inward + scatter(stream, -0.5, 0.5) }, () => {
      const { context } = brush;
      context.scale(1, pickOne(stream, [-1, 1]));
      context.lineCap = 'butt';
      context.setLineDash(TREAD.dashes);
      for (const share of [1, 0.65]) {
        for (const side of [-1, 1]) {
          const track = new Path2D();
          track.arc(
            0,
            radius,
            radius + side * TREAD.gauge,
            -Math.PI / 2,
            -Math.PI / 2 + (share * length) / radius,
          );
          brush.stroke(track, faded(INK, TREAD.opacity), TREAD.width);
        }
      }
    });
  }
}

export function paintScorches(brush: Brush, stream: Stream, count: number): void {
  for (let scorch = 0; scorch < count; scorch++) {
    brush.at(
      { ...anywhereIn(stream, FLOOR), turn: scatter(stream, 0, Math.PI), scale: scatter(stream, 0.6, 1) },
      () => {
        brush.fill(star(9, 42, 23), faded(INK, 0.08));
        brush.fill(blob(stream, { x: 0, y: 0 }, 20, 17), faded(INK, 0.1));
      },
    );
  }
}

/** Broad, soft changes of tone, which keep bare ground from looking flat. */
export function paintMottling(brush: Brush, stream: Stream, count: number, tones: readonly string[]): void {
  for (let patch = 0; patch < count; patch++) {
    const shape = blob(stream, anywhereIn(stream, FLOOR), scatter(stream, 60, 150), scatter(stream, 28, 60));
    brush.fill(shape, pickOne(stream, tones));
  }
}

/** The cells of one brick lattice that lie in a ragged oval, so that patches which overlap still fit together. */
export function pavingNear(
  stream: Stream,
  centre: Point,
  radius: Point,
  cell: { width: number; height: number },
): Box[] {
  const cells: Box[] = [];
  for (let row = 0; row * cell.height < FLOOR.height; row++) {
    for (let x = FLOOR.x - ((row % 2) * cell.width) / 2; x < FLOOR_RIGHT; x += cell.width) {
      const box = { x, y: FLOOR.y + row * cell.height, ...cell };
      const middle = middleOf(box);
      const reach = Math.hypot((middle.x - centre.x) / radius.x, (middle.y - centre.y) / radius.y);
      if (reach < scatter(stream, 0.72, 1.08)) cells.push(box);
    }
  }
  return cells;
}
