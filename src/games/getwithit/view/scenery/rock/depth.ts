import type { Point } from '../../../../../engine/arena/geometry.ts';
import { clamp } from '../../../../../engine/core/maths.ts';
import { Brush } from '../../../../../stage/brush.ts';
import type { Bounds } from '../../../rules/shapes.ts';
import { depthTo, type Edge, facingOf, runTo } from './outline.ts';

/** How far light soaks into the rock from each kind of surface, in units. */
export const LIGHT_REACH = { floor: 230, wall: 170, ceiling: 110 };
const DARKEST = 0.84;
/** Darkness is worked out at points this far apart, on a grid that all chunks share, and stretched. */
const SAMPLE_GAP = 16;

/** From 0 at a surface to 1 where no light reaches. */
function darknessAt(edges: readonly Edge[], point: Point): number {
  let nearest = 1;
  for (const edge of edges) {
    const run = runTo(edge, point);
    const beyond = run - clamp(run, 0, edge.length);
    const depth = depthTo(edge, point);
    nearest = Math.min(nearest, Math.sqrt(beyond * beyond + depth * depth) / LIGHT_REACH[facingOf(edge)]);
  }
  return (nearest + nearest * nearest * (3 - 2 * nearest)) / 2;
}

export function paintDepth(brush: Brush, area: Bounds, edges: readonly Edge[], colour: string): void {
  const left = (Math.floor(area.left / SAMPLE_GAP) - 1) * SAMPLE_GAP;
  const top = (Math.floor(area.top / SAMPLE_GAP) - 1) * SAMPLE_GAP;
  const columns = Math.ceil((area.right - left) / SAMPLE_GAP) + 1;
  const rows = Math.ceil((area.bottom - top) / SAMPLE_GAP) + 1;
  const samples = new ImageData(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const point = { x: left + (column + 0.5) * SAMPLE_GAP, y: top + (row + 0.5) * SAMPLE_GAP };
      samples.data[(row * columns + column) * 4 + 3] = 255 * DARKEST * darknessAt(edges, point);
    }
  }
  const { context, canvas } = new Brush(columns, rows);
  context.putImageData(samples, 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = colour;
  context.fillRect(0, 0, columns, rows);
  brush.context.drawImage(canvas, left, top, columns * SAMPLE_GAP, rows * SAMPLE_GAP);
}
