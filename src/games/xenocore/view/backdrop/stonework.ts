import type { Point } from '../../../../engine/arena/geometry.ts';
import { rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { hexagon, moved, nudged, polygon, polyline, softened } from '../../../../stage/backdrop/shapes.ts';
import { type Brush, scatter } from '../../../../stage/brush.ts';
import { faded, INK, light, mix, shade } from '../../../../stage/colours.ts';
import { paintCrack } from '../../../../stage/masonry.ts';
import type { WallPiece } from './scenery.ts';

const CRACK_PERCENT = 18;
const LIT_EDGE_PERCENT = 60;

/** A paving stone. Its six corners run clockwise from the right one, as a hexagon's do. */
export function paintFlag(
  brush: Brush,
  stream: Stream,
  centre: Point,
  corners: Point[],
  colour: string,
): void {
  brush.fill(softened(corners, 6), colour);
  if (rollPercent(stream, LIT_EDGE_PERCENT)) {
    const upperLeft = corners.slice(3).map((corner) => moved(corner, (centre.x - corner.x) * 0.12, 3));
    brush.stroke(polyline(upperLeft), light(colour, 0.08), 2);
  }
  if (rollPercent(stream, CRACK_PERCENT)) paintCrack(brush, stream, centre.x, centre.y, shade(colour), 1);
}

const COLUMN_RADIUS = { x: 40, y: 25 };
/** How dark a column's three visible faces are, from right to left. */
const FACE_DARKNESS = [0.74, 0.56, 0.38];
const STRATUM_HEIGHT = { min: 15, max: 30 };

/** A six-sided column of rock. Returns the shape of its top, for whatever grows there. */
export function paintColumn(brush: Brush, stream: Stream, { foot, height, colour }: WallPiece): Path2D {
  const corners = hexagon(moved(foot, 0, -height), COLUMN_RADIUS.x, COLUMN_RADIUS.y).map((corner) =>
    nudged(stream, corner, 1.5),
  );
  const lowered = (points: Point[], by: number) => points.map((point) => moved(point, 0, by));
  const front = corners.slice(0, 4);

  FACE_DARKNESS.forEach((darkness, face) => {
    const edge = front.slice(face, face + 2);
    brush.fill(polygon([...edge, ...lowered(edge, height).reverse()]), mix(colour, INK, darkness));
  });
  const stratum = () => scatter(stream, STRATUM_HEIGHT.min, STRATUM_HEIGHT.max);
  for (let depth = stratum(); depth < height - 4; depth += stratum()) {
    brush.stroke(polyline(lowered(front.slice(1), depth)), faded(INK, 0.3), 2);
  }

  const top = polygon(corners);
  brush.fill(top, colour);
  brush.stroke(polyline(front), light(colour, 0.2), 2.5);
  const outline = [...lowered(front, height), ...corners.slice(3), ...corners.slice(0, 1)];
  brush.stroke(polygon(outline), INK, 3);
  return top;
}
