// The parts that the back walls are built from.

import type { Point } from '../../../../../engine/arena/geometry.ts';
import { FEET, SPRITE_UNITS } from '../../../../../stage/art.ts';
import { type Box, type Brush, rounded } from '../../../../../stage/brush.ts';
import { faded, INK, light, mix, shade, UNTINTED } from '../../../../../stage/colours.ts';
import { paintStone } from '../../../../../stage/masonry.ts';
import { fittedBrush, hazed } from '../canvases.ts';
import type { Sheet } from './layer.ts';

export function fillBox(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  paint: string | CanvasGradient,
): void {
  brush.fill(rounded({ x, y, width, height }, 0), paint);
}

/** Colours spread evenly from one height to another. */
export function fall(brush: Brush, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  const gradient = brush.context.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, stop) => {
    gradient.addColorStop(stop / (colours.length - 1), colour);
  });
  return gradient;
}

export function centred(x: number, top: number, width: number, height: number): Box {
  return { x: x - width / 2, y: top, width, height };
}

export function pointedArch({ x, y, width, height }: Box): Path2D {
  const [right, shoulder, spring] = [x + width, y + width * 0.18, y + width * 0.62];
  return new Path2D(
    `M${x} ${y + height}V${spring}Q${x} ${shoulder} ${x + width / 2} ${y}Q${right} ${shoulder} ${right} ${spring}V${y + height}Z`,
  );
}

/** A ring of dressed stones, half of which is lost when the opening is cut or filled. */
export function paintSurround(brush: Brush, opening: Path2D, stone: string, width: number): void {
  brush.stroke(opening, mix(stone, INK, 0.62), 2 * width + 10);
  brush.at({}, () => {
    brush.context.lineCap = 'butt';
    brush.context.setLineDash([34, 4]);
    brush.stroke(opening, shade(stone, 0.22), 2 * width);
    brush.at({ x: -1, y: -2 }, () => brush.stroke(opening, stone, 2 * width - 5));
  });
}

/** Lets the layer behind show through. */
export function cutOut(brush: Brush, opening: Path2D, rim: string): void {
  brush.at({}, () => {
    brush.context.globalCompositeOperation = 'destination-out';
    brush.fill(opening, INK);
  });
  brush.stroke(opening, rim, 5);
}

export function paintPillar({ brush, stream }: Sheet, { x, y, width, height }: Box, stone: string): void {
  brush.at({}, () => {
    brush.context.globalCompositeOperation = 'source-atop';
    fillBox(brush, x + width, y, 20, height, faded(INK, 0.25));
  });
  fillBox(brush, x - 3, y, width + 6, height, mix(stone, INK, 0.6));
  const drums = Math.max(1, Math.round(height / 58));
  for (let drum = 0; drum < drums; drum++) {
    paintStone(
      brush,
      stream,
      { x, y: y + (drum * height) / drums, width, height: height / drums },
      stone,
      10,
    );
  }
  fillBox(brush, x + width * 0.68, y, width * 0.32, height, faded(INK, 0.22));
  fillBox(brush, x + 5, y, 7, height, faded(light(stone, 0.8), 0.1));
}

export function paintCapital(brush: Brush, box: Box, stone: string): void {
  brush.fill(rounded({ ...box, y: box.y + 6 }, 6), faded(INK, 0.3));
  brush.fill(rounded(box, 5), shade(stone));
  brush.fill(rounded({ ...box, height: box.height - 6 }, 5), stone);
  brush.stroke(`M${box.x + 6} ${box.y + 3}h${box.width - 12}`, light(stone, 0.2), 2.5);
}

export function paintChain(brush: Brush, { x, y }: Point, length: number, colour: string): void {
  for (let top = y; top < y + length; top += 30) {
    brush.stroke(rounded({ x: x - 6, y: top - 10, width: 12, height: 20 }, 6), colour, 3.5);
    if (top + 30 < y + length) brush.stroke(`M${x} ${top + 7}v16`, colour, 5);
  }
}

/** A round pipe, root or rope along a path, lit from the top left. */
export function paintTube(brush: Brush, path: Path2D | string, width: number, colour: string): void {
  brush.stroke(path, mix(colour, INK, 0.6), width + 6);
  brush.stroke(path, shade(colour), width);
  brush.at({ x: -width * 0.14, y: -width * 0.14 }, () => brush.stroke(path, colour, width * 0.66));
  brush.at({ x: -width * 0.24, y: -width * 0.24 }, () =>
    brush.stroke(path, light(colour, 0.12), width * 0.14),
  );
}

/** An upright pipe with a flange at every joint. */
export function paintPipe(brush: Brush, { x, y, width, height }: Box, colour: string): void {
  paintTube(brush, `M${x + width / 2} ${y}v${height}`, width, colour);
  const joints = Math.round(height / 180);
  for (let joint = 0.5; joint < joints; joint++) {
    paintCapital(
      brush,
      { x: x - 7, y: y + (joint * height) / joints, width: width + 14, height: 16 },
      colour,
    );
  }
}

/** Paints a prop into the wall, at each of `feet`. `haze` is a translucent colour laid over it. */
export function stamp(
  { brush, pictures }: Sheet,
  name: string,
  feet: readonly Point[],
  scale: number,
  haze: string,
): void {
  const side = SPRITE_UNITS * scale;
  const canvas = hazed(pictures, name, Math.ceil(side * brush.context.getTransform().a), haze);
  for (const { x, y } of feet) brush.context.drawImage(canvas, x - side / 2, y - side * FEET, side, side);
}

/** Paints again one sheet away on every side, so that what runs off one edge comes back at the other. */
export function allRound(brush: Brush, area: Box, paint: () => void): void {
  for (const x of [-area.width, 0, area.width]) {
    for (const y of [-area.height, 0, area.height]) brush.at({ x, y }, paint);
  }
}

export interface WallLamp extends Point {
  colour: string;
  radius: number;
}

const LIGHT_MAP_RESOLUTION = 0.25;

/** Dims a sheet to `gloom` except round its lamps. It fills every hole, so cut the openings afterwards. */
export function paintLamplight({ brush, area }: Sheet, gloom: string, lamps: readonly WallLamp[]): void {
  const layOver = (
    blend: GlobalCompositeOperation,
    base: string,
    shine: (map: Brush, lamp: WallLamp) => void,
  ) => {
    const map = fittedBrush(area, LIGHT_MAP_RESOLUTION);
    map.fill(rounded(area, 0), base);
    allRound(map, area, () => {
      for (const lamp of lamps) shine(map, lamp);
    });
    brush.at({}, () => {
      brush.context.imageSmoothingEnabled = false;
      brush.context.globalCompositeOperation = blend;
      brush.context.drawImage(map.canvas, 0, 0, area.width, area.height);
    });
  };
  layOver('multiply', gloom, (map, { x, y, radius, colour }) =>
    map.glow(x, y, radius * 1.7, mix(colour, UNTINTED, 0.72), 1),
  );
  layOver('source-over', faded(INK, 0), (map, { x, y, radius, colour }) =>
    map.glow(x, y, radius, shade(colour, 0.12), 0.5),
  );
  layOver('lighter', faded(INK, 0), (map, { x, y, radius, colour }) =>
    map.glow(x, y, radius * 0.6, colour, 0.42),
  );
}
