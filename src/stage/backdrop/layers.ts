import type { Point } from '../../engine/arena/geometry.ts';
import type { Stream } from '../../engine/core/random.ts';
import type { Brush } from '../brush.ts';
import { blob, nudged } from './shapes.ts';

export function somewhereOn(stream: Stream, centre: Point, radius: number): Point {
  return nudged(stream, centre, radius * 0.65, radius * 0.34);
}

/** A low, lobed layer of turf or snow, with a darker lip. Returns its shape. */
export function paintLayer(
  brush: Brush,
  stream: Stream,
  centre: Point,
  radius: number,
  colour: string,
  lip: string,
): Path2D {
  const layer = blob(stream, centre, radius * 0.75, radius * 0.42);
  for (let lobe = 0; lobe < 6; lobe++) {
    layer.addPath(blob(stream, somewhereOn(stream, centre, radius), radius * 0.48, radius * 0.3));
  }
  brush.at({ y: 5 }, () => brush.fill(layer, lip));
  brush.fill(layer, colour);
  return layer;
}
