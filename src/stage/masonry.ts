import { rollPercent, type Stream } from '../engine/core/random.ts';
import { type Box, type Brush, inset, oval, rounded, scatter } from './brush.ts';
import { faded, INK, light, mix, shade } from './colours.ts';

export function paintCrack(
  brush: Brush,
  stream: Stream,
  x: number,
  y: number,
  colour: string,
  scale: number,
): void {
  brush.at({ x, y, scale, turn: scatter(stream, 0, Math.PI * 2) }, () => {
    brush.stroke(`M-14 0l8 ${scatter(stream, -5, 5)}l5 5l9-5l7 3M-1 4l2 8`, colour, 1.7);
  });
}

export function paintPebble(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  brush.fill(oval(x + 1, y + radius * 0.4, radius * 1.1, radius * 0.7), faded(INK, 0.22));
  brush.fill(oval(x, y, radius, radius * 0.7), colour);
  brush.fill(oval(x - radius * 0.2, y - radius * 0.2, radius * 0.6, radius * 0.35), light(colour));
}

/** A brick or a flagstone: slightly recoloured, with a dark lower lip, a lit top edge, and sometimes a crack. */
export function paintStone(
  brush: Brush,
  stream: Stream,
  box: Box,
  colour: string,
  crackPercent: number,
): void {
  const unit = box.height / 60;
  const tone = scatter(stream, -0.07, 0.07);
  const face = tone < 0 ? shade(colour, -tone) : light(colour, tone);
  const body = inset(box, 1 + unit);
  const radius = 3 + 4 * unit;
  brush.fill(rounded(body, radius), shade(face));
  brush.fill(rounded({ ...body, height: body.height - 2 - 2 * unit }, radius), face);

  const edge = inset(body, 1.5 + 2 * unit);
  const litEdge = `M${edge.x} ${edge.y + edge.height * 0.35}V${edge.y + 4}q0-4 4-4h${edge.width * 0.55}`;
  brush.stroke(litEdge, light(face, 0.18), 1 + unit);
  if (rollPercent(stream, crackPercent)) {
    paintCrack(brush, stream, box.x + box.width / 2, box.y + box.height / 2, shade(face), 0.3 + 0.6 * unit);
  }
}

export function paintBricks(
  brush: Brush,
  stream: Stream,
  area: Box,
  brickHeight: number,
  colour: string,
): void {
  brush.fill(rounded(area, 0), mix(colour, INK, 0.65));
  const typicalWidth = brickHeight * 1.95;
  for (let y = area.y; y < area.y + area.height; y += brickHeight) {
    let x = area.x - scatter(stream, 0, typicalWidth);
    while (x < area.x + area.width) {
      const width = typicalWidth * scatter(stream, 0.7, 1.35);
      paintStone(brush, stream, { x, y, width, height: brickHeight }, colour, 12);
      x += width;
    }
  }
}
