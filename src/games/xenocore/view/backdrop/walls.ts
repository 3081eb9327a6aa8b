import type { Stream } from '../../../../engine/core/random.ts';
import { type Brush, inset, rounded, scatter } from '../../../../stage/brush.ts';
import { faded, INK, light, mix } from '../../../../stage/colours.ts';
import { FLOOR, FLOOR_BOTTOM, FLOOR_RIGHT, VIEW } from './floor-plan.ts';
import type { Scenery, WallPiece } from './scenery.ts';

const SPACING = { across: 62, down: 44 };
const KERB_WIDTH = 7;
const KERBSTONE_LENGTH = 48;
/** From the edge of the floor to the middle of the nearest pieces, which then just touch the kerb. */
const SETBACK = { top: 28, side: 42, bottom: 40 };
const CAST_SHADOW = { top: 34, left: 16 };

interface Course {
  y: number;
  /** Shifts the course sideways, as a share of the spacing. */
  stagger: number;
  height: { min: number; max: number };
  /** How far its colour has sunk toward the ambient one. */
  haze: number;
}

const TOP_COURSES: readonly Course[] = [
  { y: FLOOR.y - SETBACK.top - 26, stagger: 0.5, height: { min: 40, max: 66 }, haze: 0.4 },
  { y: FLOOR.y - SETBACK.top, stagger: 0, height: { min: 24, max: 50 }, haze: 0.05 },
];
const BOTTOM_COURSE: Course = {
  y: FLOOR_BOTTOM + SETBACK.bottom,
  stagger: 0.5,
  height: { min: 4, max: 12 },
  haze: 0.25,
};

function wallColour(stream: Stream, scenery: Scenery, haze: number): string {
  return mix(scenery.wall, scenery.ambient, haze + scatter(stream, 0, 0.3));
}

function layCourse(stream: Stream, scenery: Scenery, { y, stagger, height, haze }: Course): WallPiece[] {
  const pieces: WallPiece[] = [];
  for (let x = -stagger * SPACING.across; x < VIEW.width + SPACING.across / 2; x += SPACING.across) {
    const colour = wallColour(stream, scenery, haze);
    pieces.push({ foot: { x, y }, height: scatter(stream, height.min, height.max), colour });
  }
  return pieces;
}

function laySide(stream: Stream, scenery: Scenery, x: number): WallPiece[] {
  const pieces: WallPiece[] = [];
  for (let y = FLOOR.y + 10; y < VIEW.height + SPACING.down; y += SPACING.down) {
    pieces.push({
      foot: { x, y },
      height: scatter(stream, 14, 36),
      colour: wallColour(stream, scenery, 0.05),
    });
  }
  return pieces;
}

/** The pieces of wall are ragged, so a straight kerb shows exactly where the floor ends. */
function paintKerb(brush: Brush, scenery: Scenery): void {
  const { x, y, width, height } = FLOOR;
  brush.fill(rounded({ x, y, width, height: CAST_SHADOW.top }, 0), faded(INK, 0.16));
  brush.fill(rounded({ x, y, width, height: CAST_SHADOW.top / 2 }, 0), faded(INK, 0.22));
  brush.fill(rounded({ x, y, width: CAST_SHADOW.left, height }, 0), faded(INK, 0.22));

  const kerb = rounded(inset(FLOOR, -KERB_WIDTH / 2 - 1), 8);
  brush.stroke(kerb, INK, KERB_WIDTH + 5);
  brush.at({}, () => {
    brush.context.lineCap = 'butt';
    brush.context.setLineDash([KERBSTONE_LENGTH - 2, 2]);
    brush.stroke(kerb, scenery.kerb, KERB_WIDTH - 1);
    brush.at({ x: -1, y: -2 }, () => brush.stroke(kerb, light(scenery.kerb, 0.2), 1.5));
  });
}

export function paintWalls(brush: Brush, stream: Stream, scenery: Scenery): void {
  const surround = rounded(VIEW, 0);
  surround.rect(FLOOR.x, FLOOR.y, FLOOR.width, FLOOR.height);
  brush.context.fillStyle = mix(scenery.ambient, INK, 0.6);
  brush.context.fill(surround, 'evenodd');

  const backToFront = [
    ...TOP_COURSES.flatMap((course) => layCourse(stream, scenery, course)),
    ...laySide(stream, scenery, FLOOR.x - SETBACK.side),
    ...laySide(stream, scenery, FLOOR_RIGHT + SETBACK.side),
    ...layCourse(stream, scenery, BOTTOM_COURSE),
  ];
  for (const piece of backToFront) scenery.paintWallPiece(brush, stream, piece);
  paintKerb(brush, scenery);
}
