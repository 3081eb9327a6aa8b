import type { Point } from '../../engine/arena/geometry.ts';
import type { Stream } from '../../engine/core/random.ts';
import { type Brush, scatter } from '../brush.ts';

export function moved({ x, y }: Point, right: number, down: number): Point {
  return { x: x + right, y: y + down };
}

export function nudged(stream: Stream, point: Point, across: number, down = across): Point {
  return moved(point, scatter(stream, -across, across), scatter(stream, -down, down));
}

export function polyline(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function polygon(corners: readonly Point[]): Path2D {
  const path = polyline(corners);
  path.closePath();
  return path;
}

/** A flat-topped hexagon, clockwise from its right corner. */
export function hexagon(centre: Point, radiusX: number, radiusY: number): Point[] {
  return [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = (corner * Math.PI) / 3;
    return moved(centre, Math.cos(angle) * radiusX, Math.sin(angle) * radiusY);
  });
}

/** A polygon whose corners are rounded off, each over at most `reach` of its two sides. */
export function softened(corners: readonly Point[], reach: number): Path2D {
  const path = new Path2D();
  corners.forEach((corner, index) => {
    const entry = toward(corner, corners.at(index - 1) ?? corner, reach);
    const exit = toward(corner, corners[(index + 1) % corners.length] ?? corner, reach);
    path.lineTo(entry.x, entry.y);
    path.quadraticCurveTo(corner.x, corner.y, exit.x, exit.y);
  });
  path.closePath();
  return path;
}

/** Goes `distance` from one point toward another, but never past halfway. */
export function toward(from: Point, to: Point, distance: number): Point {
  const share = Math.min(0.5, distance / Math.hypot(to.x - from.x, to.y - from.y));
  return moved(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

const BLOB_CORNERS = 12;

export function blob(stream: Stream, centre: Point, radiusX: number, radiusY: number): Path2D {
  const corners = Array.from({ length: BLOB_CORNERS }, (_, corner) => {
    const angle = (corner / BLOB_CORNERS) * Math.PI * 2;
    const swell = scatter(stream, 0.8, 1.18);
    return moved(centre, Math.cos(angle) * radiusX * swell, Math.sin(angle) * radiusY * swell);
  });
  return softened(corners, radiusX);
}

export function within(brush: Brush, shape: Path2D, paint: () => void): void {
  brush.at({}, () => {
    brush.context.clip(shape);
    paint();
  });
}

/** Runs `paint` once for each spoke of a wheel about the origin. */
export function roundTheWheel(brush: Brush, spokes: number, paint: (spoke: number) => void): void {
  for (let spoke = 0; spoke < spokes; spoke++) {
    brush.at({ turn: (spoke / spokes) * Math.PI * 2 }, () => paint(spoke));
  }
}
