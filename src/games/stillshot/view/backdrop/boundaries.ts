// What fences the floor on its other three sides, and the gate that the hero came in by.

import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Stream } from '../../../../engine/core/random.ts';
import { blockIn, paintBlock, paintJoints, weathered } from '../../../../stage/backdrop/blocks.ts';
import { within } from '../../../../stage/backdrop/shapes.ts';
import { middleOf, TILE } from '../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, rounded } from '../../../../stage/brush.ts';
import { faded, INK, shade } from '../../../../stage/colours.ts';
import { bottomOf, DOOR_WIDTH, eitherSide, type FloorPlan, rightOf } from './floor-plan.ts';
import type { Scenery } from './scenery.ts';

const SIDE_THICKNESS = 40;
const NEAR_THICKNESS = 46;
const GATEPOST = { width: 36, height: 58 };
const STEP = { breadth: DOOR_WIDTH + 8, depth: 24, tread: 18 };
const FRONT_HEIGHT = 20;

/** Each list is in the order that it is painted. */
interface Enclosure {
  steps: Box[];
  stretches: Box[];
  /** Their top left corners. */
  gateposts: Point[];
}

function sidesOf(floor: Box): { left: Box; right: Box } {
  const side = { y: floor.y - TILE / 2, width: SIDE_THICKNESS, height: floor.height + TILE };
  return { left: { ...side, x: floor.x - SIDE_THICKNESS }, right: { ...side, x: rightOf(floor) } };
}

function gatedOnNearSide(plan: FloorPlan): Enclosure {
  const { left, right } = sidesOf(plan.floor);
  const { x: gate } = middleOf(plan.floor);
  const y = bottomOf(plan.floor);
  const near = { y, width: gate - DOOR_WIDTH / 2, height: NEAR_THICKNESS };
  const step = { x: gate - STEP.breadth / 2, y, width: STEP.breadth, height: STEP.depth };
  return {
    steps: [{ ...step, y: y + STEP.tread }, step],
    stretches: [
      left,
      right,
      { ...near, x: -GATEPOST.width / 2 },
      { ...near, x: plan.view.width - near.width + GATEPOST.width / 2 },
    ],
    gateposts: eitherSide(plan, (DOOR_WIDTH + GATEPOST.width) / 2).map((x) => ({
      x: x - GATEPOST.width / 2,
      y: y - 4,
    })),
  };
}

function gatedOnLeft({ floor }: FloorPlan): Enclosure {
  const { left, right } = sidesOf(floor);
  const { y: gate } = middleOf(floor);
  const step = {
    x: floor.x - STEP.depth,
    y: gate - STEP.breadth / 2,
    width: STEP.depth,
    height: STEP.breadth,
  };
  const farPost = gate - DOOR_WIDTH / 2 - GATEPOST.height;
  const nearPost = gate + DOOR_WIDTH / 2;
  const half = { ...left, height: (left.height - DOOR_WIDTH - GATEPOST.height) / 2 };
  return {
    steps: [{ ...step, x: step.x - STEP.tread }, step],
    stretches: [
      half,
      { ...half, y: bottomOf(left) - half.height },
      right,
      { x: left.x, y: bottomOf(floor), width: rightOf(right) - left.x, height: NEAR_THICKNESS },
    ],
    gateposts: [farPost, nearPost].map((y) => ({ x: middleOf(left).x - GATEPOST.width / 2, y })),
  };
}

export function paintBoundaries(brush: Brush, stream: Stream, plan: FloorPlan, scenery: Scenery): void {
  const { steps, stretches, gateposts } =
    plan.entrance === 'near' ? gatedOnNearSide(plan) : gatedOnLeft(plan);
  const shadows = new Path2D();
  for (const stretch of stretches)
    shadows.addPath(rounded({ ...stretch, x: stretch.x + 11, y: stretch.y + 11 }, 8));
  brush.fill(shadows, faded(INK, 0.25));

  for (const step of steps) paintBlock(brush, blockIn(step, 8), shade(scenery.trim, 0.15));
  for (const stretch of stretches) scenery.paintBoundary(brush, stream, stretch);
  for (const corner of gateposts) {
    const post = blockIn({ ...GATEPOST, ...corner }, GATEPOST.height / 2);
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
