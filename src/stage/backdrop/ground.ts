import type { Point } from '../../engine/arena/geometry.ts';
import type { Stream } from '../../engine/core/random.ts';
import { type Box, type Brush, oval, scatter } from '../brush.ts';
import { faded, shade } from '../colours.ts';
import { paintPebble } from '../masonry.ts';
import { blob, nudged } from './shapes.ts';
import { anywhereIn, centreOf, HAZARD, TILE, tilesMarked } from './tiles.ts';

export function strewPebbles(brush: Brush, stream: Stream, floor: Box, count: number, colour: string): void {
  for (let pebble = 0; pebble < count; pebble++) {
    const { x, y } = anywhereIn(stream, floor);
    paintPebble(brush, x, y, scatter(stream, 2, 5.5), colour);
  }
}

export function paintBankStone(brush: Brush, stream: Stream, spot: Point, colour: string): void {
  const { x, y } = nudged(stream, spot, 2);
  const radius = scatter(stream, 5.5, 10);
  brush.fill(oval(x, y + 1.5, radius + 1.5, radius * 0.7 + 2.5), shade(colour, 0.8));
  paintPebble(brush, x, y, radius, shade(colour, scatter(stream, 0, 0.25)));
}

export function paintTuft(brush: Brush, stream: Stream, { x, y }: Point, colour: string): void {
  brush.at({ x, y, scale: scatter(stream, 0.65, 1.1) }, () => {
    brush.fill('M-5 0L-10-9L-3-4L0-14L3-4L10-10L5 0Z', colour);
  });
}

export function paintHazardStains(
  brush: Brush,
  stream: Stream,
  floor: Box,
  rows: readonly string[],
  colour: string,
): void {
  for (const tile of tilesMarked(rows, HAZARD)) {
    for (const radius of [TILE * 0.85, TILE * 0.6]) {
      brush.fill(blob(stream, centreOf(floor, tile), radius, radius * 0.8), faded(colour, 0.35));
    }
  }
}
