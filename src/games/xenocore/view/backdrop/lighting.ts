import { Brush, rounded } from '../../../../stage/brush.ts';
import { faded, INK, light } from '../../../../stage/colours.ts';
import { FLOOR_CENTRE, VIEW } from './floor-plan.ts';
import { heartOf, type PlacedProp } from './props.ts';
import type { Scenery } from './scenery.ts';

/** Light changes slowly, so it is worked out on a small canvas and stretched over the room in one pass. */
const LIGHT_MAP_RESOLUTION = 0.25;
const SKYLIGHT_RADIUS = 900;
const LAMP_RADIUS = 380;
const SPILL = { radius: 400, strength: 0.17 };
const VIGNETTE = { clearRadius: 520, fullRadius: 920, opacity: 0.5 };

/** The pools of coloured light that glowing props throw onto the floor. */
function spillOf(props: readonly PlacedProp[]): HTMLCanvasElement {
  const map = new Brush(VIEW.width, VIEW.height, LIGHT_MAP_RESOLUTION);
  for (const { foot, glow, scale } of props) {
    if (glow) map.glow(foot.x, foot.y, SPILL.radius * scale, glow, SPILL.strength);
  }
  return map.canvas;
}

export function paintLighting(brush: Brush, scenery: Scenery, props: readonly PlacedProp[]): void {
  const map = new Brush(VIEW.width, VIEW.height, LIGHT_MAP_RESOLUTION);
  map.fill(rounded(VIEW, 0), scenery.gloom);
  map.glow(FLOOR_CENTRE.x, FLOOR_CENTRE.y, SKYLIGHT_RADIUS, scenery.skylight, 1);

  const { x, y } = FLOOR_CENTRE;
  const vignette = map.context.createRadialGradient(x, y, VIGNETTE.clearRadius, x, y, VIGNETTE.fullRadius);
  vignette.addColorStop(0, faded(INK, 0));
  vignette.addColorStop(1, faded(INK, VIGNETTE.opacity));
  map.fill(rounded(VIEW, 0), vignette);

  for (const prop of props) {
    const lamp = heartOf(prop);
    if (prop.glow) map.glow(lamp.x, lamp.y, LAMP_RADIUS * prop.scale, light(prop.glow, 0.45), 0.75);
  }

  brush.at({}, () => {
    // Smoothing is slow on so large an area, and the steps in the light are too slight to see.
    brush.context.imageSmoothingEnabled = false;
    brush.context.globalCompositeOperation = 'multiply';
    brush.context.drawImage(map.canvas, 0, 0, VIEW.width, VIEW.height);
    brush.context.globalCompositeOperation = 'screen';
    brush.context.drawImage(spillOf(props), 0, 0, VIEW.width, VIEW.height);
  });
}
