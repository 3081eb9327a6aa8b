import type { Point } from '../../../../../engine/arena/geometry.ts';
import { rollPercent } from '../../../../../engine/core/random.ts';
import { oval, scatter, star } from '../../../../../stage/brush.ts';
import { light, mix } from '../../../../../stage/colours.ts';
import { VIEW } from '../units.ts';
import { fillBox } from './architecture.ts';
import type { LayerPlan, Sheet } from './layer.ts';

const LIT_WINDOW = '#ffd98a';

/** A sky is too far off to move. */
export function skyLayer(paint: (sheet: Sheet) => void): LayerPlan {
  return { width: VIEW.width, height: VIEW.height, parallax: 0, horizon: { top: 0, sink: 0 }, paint };
}

export function paintStars(
  { brush, stream, area }: Sheet,
  count: number,
  lowest: number,
  colour: string,
): void {
  for (let each = 0; each < count; each++) {
    const spot = { x: scatter(stream, 0, area.width), y: scatter(stream, 0, lowest) };
    brush.at({ ...spot, scale: scatter(stream, 0.4, 1.1) }, () => brush.fill(star(4, 4, 1.2), colour));
  }
}

/** A battlemented wall with spired towers, filled down to the foot of the sheet. */
export function paintSkyline(
  { brush, stream, area }: Sheet,
  ground: number,
  colour: string,
  scale: number,
): void {
  fillBox(brush, 0, ground, area.width, area.height - ground, colour);
  for (let x = 0; x < area.width; x += 16) fillBox(brush, x, ground - 7, 9, 8, colour);
  for (let x = 12; x < area.width - 56 * scale; x += scatter(stream, 62, 118) * scale) {
    const width = scatter(stream, 26, 44) * scale;
    const top = ground - scatter(stream, 36, 140) * scale;
    fillBox(brush, x, top, width, ground - top + 1, colour);
    if (rollPercent(stream, 75)) {
      brush.fill(
        `M${x - 6} ${top + 1}l${width / 2 + 6} ${-width * 1.3}l${width / 2 + 6} ${width * 1.3}Z`,
        colour,
      );
      brush.fill(
        `M${x - 6} ${top + 1}l${width / 2 + 6} ${-width * 1.3}l-5 ${width * 1.3}Z`,
        light(colour, 0.06),
      );
    } else {
      fillBox(brush, x - 4, top, width + 8, 12, colour);
      for (const share of [0, 0.5, 1]) fillBox(brush, x - 4 + share * width, top - 7, 8, 8, colour);
    }
    for (let y = top + 16; y < ground + 60; y += 44) {
      if (rollPercent(stream, 50)) fillBox(brush, x + width / 2 - 2, y, 4, 9, mix(colour, LIT_WINDOW, 0.6));
    }
  }
}

/** A heap of puffs on a flat base, lit along its top. */
export function paintCloud(
  { brush, stream }: Sheet,
  base: Point,
  width: number,
  colour: string,
  rim: string,
): void {
  const shape = new Path2D();
  const puffs = 6;
  for (let puff = 0; puff < puffs; puff++) {
    const share = (puff + 0.5) / puffs;
    const radius = width * (0.05 + 0.1 * Math.sin(share * Math.PI)) * scatter(stream, 0.8, 1.2);
    shape.addPath(
      oval(base.x + (share - 0.5) * width * 0.85, base.y - radius * 0.55, radius * 1.25, radius * 0.8),
    );
  }
  shape.addPath(oval(base.x, base.y - width * 0.01, width * 0.56, width * 0.04));
  brush.fill(shape, rim);
  brush.at({ x: 2, y: 5 }, () => brush.fill(shape, colour));
}
