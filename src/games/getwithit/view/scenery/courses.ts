import { sum } from '../../../../engine/core/maths.ts';
import type { Stream } from '../../../../engine/core/random.ts';
import { type Box, type Brush, rounded, scatter } from '../../../../stage/brush.ts';
import { INK, light, mix, shade } from '../../../../stage/colours.ts';
import { paintStone } from '../../../../stage/masonry.ts';

export type StonePainter = (brush: Brush, stream: Stream, box: Box, colour: string) => void;

export interface Bond {
  /** The height of a course, and the usual length of a stone. Both are adjusted to fit the area. */
  course: number;
  length: number;
  colour: string;
  /** How dark the joints are, from 0 to 1. */
  joints: number;
  stone: StonePainter;
}

export const paintBrick: StonePainter = (brush, stream, box, colour) =>
  paintStone(brush, stream, box, colour, 12);

export const paintCobble: StonePainter = (brush, stream, { x, y, width, height }, colour) => {
  const face = shade(colour, scatter(stream, 0, 0.14));
  const body = { x: x + 1.5, y: y + 1.5, width: width - 3, height: height - 3 };
  const radius = height * scatter(stream, 0.28, 0.45);
  brush.fill(rounded(body, radius), shade(face));
  brush.fill(rounded({ ...body, width: body.width - 2, height: body.height - 5 }, radius), face);
  brush.stroke(`M${x + 7} ${y + 14}q2-8 10-8h${width * 0.25}`, light(face, 0.18), 2);
};

export const paintPlate: StonePainter = (brush, stream, box, colour) => {
  const { x, y, width, height } = box;
  const face = shade(colour, scatter(stream, 0, 0.16));
  brush.fill(rounded({ x: x + 1.5, y: y + 1.5, width: width - 3, height: height - 3 }, 2), shade(face));
  brush.fill(rounded({ x: x + 1.5, y: y + 1.5, width: width - 5, height: height - 7 }, 2), face);
  brush.stroke(`M${x + 5} ${y + 3.5}h${width - 12}`, light(face, 0.16), 1.5);
  const rivets = `M${x + 10} ${y + 11}h.1m${width - 21} 0h.1m0 ${height - 24}h.1m${21 - width} 0h.1`;
  brush.at({ y: 1.5 }, () => brush.stroke(rivets, shade(face, 0.45), 5.5));
  brush.stroke(rivets, light(face, 0.2), 4);
};

/** Fills a canvas with masonry that repeats: a stone that runs off the right comes back on the left. */
export function paintCourses(brush: Brush, stream: Stream, area: Box, bond: Bond): void {
  brush.fill(rounded(area, 0), mix(bond.colour, INK, bond.joints));
  const rows = Math.round(area.height / bond.course);
  const height = area.height / rows;
  for (let row = 0; row < rows; row++) {
    const shares = Array.from({ length: Math.round(area.width / bond.length) }, () =>
      scatter(stream, 0.7, 1.35),
    );
    const unit = area.width / sum(shares, (share) => share);
    let x = area.x + scatter(stream, 0, bond.length * 0.7);
    for (const share of shares) {
      const box = { x, y: area.y + row * height, width: share * unit, height };
      x += box.width;
      if (x > area.x + area.width)
        bond.stone(brush, [...stream], { ...box, x: box.x - area.width }, bond.colour);
      bond.stone(brush, stream, box, bond.colour);
    }
  }
}
