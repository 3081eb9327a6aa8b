import type { Point } from '../../engine/arena/geometry.ts';
import { type Box, Brush, rounded } from '../brush.ts';
import { faded, INK, light } from '../colours.ts';
import { middleOf } from './tiles.ts';

export interface Daylight {
  /** Multiplies whatever no light falls on. */
  gloom: string;
  /** The light over the middle of the room. */
  skylight: string;
}

/** It lifts the gloom round its `heart`, and throws its colour on the floor round its `foot`. */
export interface Lamp {
  heart: Point;
  foot: Point;
  colour: string;
  scale: number;
}

/** Light changes slowly, so it is worked out on a small canvas and stretched over the room in one pass. */
const LIGHT_MAP_RESOLUTION = 0.25;
const SKYLIGHT_RADIUS = 900;
const LAMP_RADIUS = 380;
const SPILL = { radius: 400, strength: 0.17 };
const VIGNETTE = { clearRadius: 520, fullRadius: 920, opacity: 0.5 };

/** The pools of coloured light that lamps throw onto the floor. */
function spillOf(view: Box, lamps: readonly Lamp[]): HTMLCanvasElement {
  const map = new Brush(view.width, view.height, LIGHT_MAP_RESOLUTION);
  for (const { foot, colour, scale } of lamps) {
    map.glow(foot.x, foot.y, SPILL.radius * scale, colour, SPILL.strength);
  }
  return map.canvas;
}

export function paintLighting(
  brush: Brush,
  view: Box,
  floor: Box,
  daylight: Daylight,
  lamps: readonly Lamp[],
): void {
  const { x, y } = middleOf(floor);
  const map = new Brush(view.width, view.height, LIGHT_MAP_RESOLUTION);
  map.fill(rounded(view, 0), daylight.gloom);
  map.glow(x, y, SKYLIGHT_RADIUS, daylight.skylight, 1);

  const vignette = map.context.createRadialGradient(x, y, VIGNETTE.clearRadius, x, y, VIGNETTE.fullRadius);
  vignette.addColorStop(0, faded(INK, 0));
  vignette.addColorStop(1, faded(INK, VIGNETTE.opacity));
  map.fill(rounded(view, 0), vignette);

  for (const { heart, colour, scale } of lamps) {
    map.glow(heart.x, heart.y, LAMP_RADIUS * scale, light(colour, 0.45), 0.75);
  }

  brush.at({}, () => {
    // Smoothing is slow on so large an area, and the steps in the light are too slight to see.
    brush.context.imageSmoothingEnabled = false;
    brush.context.globalCompositeOperation = 'multiply';
    brush.context.drawImage(map.canvas, 0, 0, view.width, view.height);
    brush.context.globalCompositeOperation = 'screen';
    brush.context.drawImage(spillOf(view, lamps), 0, 0, view.width, view.height);
  });
}
