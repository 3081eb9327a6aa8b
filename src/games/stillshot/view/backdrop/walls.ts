import type { Stream } from '../../../../engine/core/random.ts';
import { archIn, blockIn, paintBlock, paintJoints, weathered } from '../../../../stage/backdrop/blocks.ts';
import { within } from '../../../../stage/backdrop/shapes.ts';
import { TILE } from '../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, rounded } from '../../../../stage/brush.ts';
import { faded, INK, light, shade } from '../../../../stage/colours.ts';
import { paintBricks } from '../../../../stage/masonry.ts';
import {
  BACK_WALL,
  DOOR_FOOT,
  DOOR_WIDTH,
  eitherSide,
  FLOOR,
  FLOOR_BOTTOM,
  FLOOR_RIGHT,
  VIEW,
} from './floor-plan.ts';
import type { Scenery } from './scenery.ts';

const BRICK_HEIGHT = 31;
const MERLON = { width: 40, height: 36, spacing: 64 };
const ARCH_THICKNESS = 20;
const ARCH_STONES = 7;
const SIDE_THICKNESS = 40;
const NEAR_THICKNESS = 46;
const GATEPOST = { width: 36, height: 58 };
const FRONT_HEIGHT = 20;

function paintBattlements(brush: Brush, stream: Stream, colour: string): void {
  for (let x = (MERLON.spacing - MERLON.width) / 2; x < VIEW.width; x += MERLON.spacing) {
    const merlon = blockIn({ ...MERLON, x, y: BACK_WALL.y - MERLON.height }, MERLON.height - 11);
    paintBlock(brush, merlon, weathered(stream, colour));
  }
  paintBlock(brush, blockIn({ x: -8, y: BACK_WALL.y - 8, width: VIEW.width + 16, height: 20 }, 9), colour);
}

function paintArchway(brush: Brush, colour: string): void {
  const inner = DOOR_WIDTH / 2;
  const outer = inner + ARCH_THICKNESS;
  const archOf = (radius: number) =>
    archIn({ x: -radius, y: -radius, width: 2 * radius, height: radius + inner });
  brush.at({ x: DOOR_FOOT.x, y: DOOR_FOOT.y - inner }, () => {
    brush.at({ x: 8 }, () => brush.fill(archOf(outer), faded(INK, 0.3)));
    brush.fill(archOf(outer), light(colour, 0.35));
    brush.fill(archOf(outer - 5), colour);
    brush.fill(archOf(inner + 6), shade(colour));
    brush.stroke(`M${-outer} ${inner / 2}H${outer}`, INK, 2.5);
    for (let joint = 0; joint <= ARCH_STONES; joint++) {
      brush.at({ turn: (-joint / ARCH_STONES) * Math.PI }, () => brush.stroke(`M0 0H${outer}`, INK, 2.5));
    }
    brush.stroke(archOf(outer), INK, 4);
    brush.fill(archOf(inner), INK);
  });
}

export function paintBackWall(brush: Brush, stream: Stream, scenery: Scenery): void {
  scenery.paintSkyline(brush, stream);
  within(brush, rounded(BACK_WALL, 0), () =>
    paintBricks(brush, stream, BACK_WALL, BRICK_HEIGHT, scenery.wall),
  );
  const gloom = brush.context.createLinearGradient(0, BACK_WALL.y, 0, FLOOR.y);
  gloom.addColorStop(0, faded(INK, 0.4));
  gloom.addColorStop(0.6, faded(INK, 0));
  brush.fill(rounded(BACK_WALL, 0), gloom);
  brush.fill(rounded({ ...VIEW, y: FLOOR.y, height: 16 }, 0), faded(INK, 0.25));
  brush.stroke(`M0 ${FLOOR.y - 1}H${VIEW.width}`, INK, 3.5);
  scenery.dressWall(brush, stream);
  paintBattlements(brush, stream, scenery.trim);
  paintArchway(brush, scenery.trim);
}

/** The two sides, and the near boundary with the gap that the hero came in by. */
export function paintBoundaries(brush: Brush, stream: Stream, scenery: Scenery): void {
  const side = { y: FLOOR.y - TILE / 2, width: SIDE_THICKNESS, height: FLOOR.height + TILE };
  const near = { y: FLOOR_BOTTOM, width: DOOR_FOOT.x - DOOR_WIDTH / 2, height: NEAR_THICKNESS };
  const stretches = [
    { ...side, x: FLOOR.x - SIDE_THICKNESS },
    { ...side, x: FLOOR_RIGHT },
    { ...near, x: -GATEPOST.width / 2 },
    { ...near, x: VIEW.width - near.width + GATEPOST.width / 2 },
  ];
  const shadows = new Path2D();
  for (const stretch of stretches)
    shadows.addPath(rounded({ ...stretch, x: stretch.x + 11, y: stretch.y + 11 }, 8));
  brush.fill(shadows, faded(INK, 0.25));

  const step = { x: DOOR_FOOT.x - DOOR_WIDTH / 2 - 4, y: FLOOR_BOTTOM, width: DOOR_WIDTH + 8, height: 24 };
  for (const down of [18, 0]) {
    paintBlock(brush, blockIn({ ...step, y: step.y + down }, 8), shade(scenery.trim, 0.15));
  }
  for (const stretch of stretches) scenery.paintBoundary(brush, stream, stretch);
  for (const x of eitherSide((DOOR_WIDTH + GATEPOST.width) / 2)) {
    const post = blockIn(
      { ...GATEPOST, x: x - GATEPOST.width / 2, y: FLOOR_BOTTOM - 4 },
      GATEPOST.height / 2,
    );
    paintBlock(brush, post, scenery.trim, () => paintJoints(brush, post.front, 2, GATEPOST.width));
  }
}

/** Cuts a stretch of boundary into pieces about `length` long, from the far end or the left. */
export function piecesOf(stretch: Box, length: number): Box[] {
  const [along, size] =
    stretch.height > stretch.width ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const count = Math.round(stretch[size] / length);
  const each = stretch[size] / count;
  return Array.from({ length: count }, (_, piece) => ({
    ...stretch,
    [along]: stretch[along] + piece * each,
    [size]: each,
  }));
}

/** A low wall of blocks. `decorate` paints on the top of each. */
export function paintParapet(
  brush: Brush,
  stream: Stream,
  stretch: Box,
  colour: string,
  decorate: (top: Box) => void,
): void {
  // Along the sides, each block hides most of the front of the one behind it.
  const hidden = stretch.height > stretch.width ? FRONT_HEIGHT / 2 : 0;
  for (const piece of piecesOf(stretch, TILE * 1.25)) {
    const block = blockIn({ ...piece, height: piece.height + hidden }, FRONT_HEIGHT);
    paintBlock(brush, block, weathered(stream, colour), () => {
      within(brush, rounded(block.top, 5), () => decorate(block.top));
    });
  }
}
