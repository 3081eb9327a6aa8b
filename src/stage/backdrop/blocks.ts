import type { Stream } from '../../engine/core/random.ts';
import { type Box, type Brush, inset, rounded, scatter } from '../brush.ts';
import { faded, INK, light, shade } from '../colours.ts';

/** Something solid, seen from above and a little in front: its lit top, and the face below that. */
export interface Block {
  top: Box;
  front: Box;
}

const CORNER_RADIUS = 6;
const OUTLINE_WIDTH = 3;

export function blockIn(outline: Box, frontHeight: number): Block {
  const height = outline.height - frontHeight;
  return { top: { ...outline, height }, front: { ...outline, y: outline.y + height, height: frontHeight } };
}

export function outlineOf({ top, front }: Block): Box {
  return { ...top, height: top.height + front.height };
}

export function frontColour(colour: string): string {
  return shade(colour, 0.48);
}

/** `decorate` paints over the top and the front, and under the ink line. */
export function paintBlock(brush: Brush, block: Block, colour: string, decorate?: () => void): void {
  const { top } = block;
  const outline = rounded(outlineOf(block), CORNER_RADIUS);
  brush.fill(outline, frontColour(colour));
  brush.fill(rounded(top, CORNER_RADIUS), light(colour, 0.4));
  const unlit = { x: top.x + 4, y: top.y + 4, width: top.width - 4, height: top.height - 6 };
  brush.fill(rounded(unlit, CORNER_RADIUS - 1), colour);
  decorate?.();
  brush.stroke(outline, INK, OUTLINE_WIDTH);
}

/** Sets a block a little apart from its neighbours. */
export function weathered(stream: Stream, colour: string): string {
  return shade(colour, scatter(stream, 0, 0.16));
}

/** Draws the joints of brickwork over a face. */
export function paintJoints(brush: Brush, face: Box, courses: number, brickWidth: number): void {
  const courseHeight = face.height / courses;
  let joints = '';
  for (let course = 0; course < courses; course++) {
    const y = face.y + course * courseHeight;
    if (course > 0) joints += `M${face.x} ${y}h${face.width}`;
    for (let along = brickWidth * (course % 2 ? 0.35 : 0.75); along < face.width - 5; along += brickWidth) {
      joints += `M${face.x + along} ${y + 1}v${courseHeight - 2}`;
    }
  }
  brush.stroke(joints, faded(INK, 0.3), 2);
}

export function paintRivets(brush: Brush, { x, y, width, height }: Box, colour: string): void {
  const [right, bottom] = [x + width, y + height];
  brush.stroke(`M${x} ${y}h.1M${right} ${y}h.1M${x} ${bottom}h.1M${right} ${bottom}h.1`, colour, 4);
}

export function paintCrate(brush: Brush, block: Block, wood: string): void {
  paintBlock(brush, block, wood, () => {
    const lid = inset(block.top, 7);
    const seam = shade(wood, 0.65);
    const brace = `M${lid.x + 2} ${lid.y + lid.height - 2}L${lid.x + lid.width - 2} ${lid.y + 2}`;
    brush.fill(rounded(lid, 1), shade(wood, 0.25));
    brush.stroke(brace, seam, 9);
    brush.stroke(brace, light(wood, 0.15), 5.5);
    brush.stroke(rounded(lid, 1), seam, 2);
    const { x, y, width, height } = block.front;
    brush.stroke(
      `M${x + 8} ${y + 1}v${height - 2}m${width - 16} 0v${2 - height}M${x + 8} ${y + height / 2}h${width - 16}`,
      seam,
      2,
    );
  });
}

/** An opening with a round head, filling the box. */
export function archIn({ x, y, width, height }: Box): Path2D {
  const path = new Path2D();
  const radius = Math.min(width / 2, height);
  path.roundRect(x, y, width, height, [radius, radius, 0, 0]);
  return path;
}
