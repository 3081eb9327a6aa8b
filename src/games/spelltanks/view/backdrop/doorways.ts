import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Stream } from '../../../../engine/core/random.ts';
import { type Block, blockIn, paintBlock } from '../../../../stage/backdrop/blocks.ts';
import { middleOf } from '../../../../stage/backdrop/tiles.ts';
import { type Brush, inset, rounded } from '../../../../stage/brush.ts';
import { faded, INK, light, shade } from '../../../../stage/colours.ts';
import { paintStone } from '../../../../stage/masonry.ts';
import {
  DOOR_WIDTH,
  doorwayAt,
  FLOOR,
  FLOOR_BOTTOM,
  FLOOR_CENTRE,
  FLOOR_RIGHT,
  type Side,
} from './floor-plan.ts';
import type { Scenery } from './scenery.ts';

/** Turns a drawing that leads up the screen so that it leads out of the room. */
const OUTWARD: Record<Side, number> = { north: 0, east: Math.PI / 2, south: Math.PI, west: -Math.PI / 2 };
const STEP_DEPTH = 22;
const FAR_DARKNESS = 0.9;
const POST = { width: 34, length: 50, front: 17 };
const NORTH_POST_FRONT = 50;

function mouthOf(side: Side): Point {
  const { x, y } = FLOOR_CENTRE;
  return {
    north: { x, y: FLOOR.y },
    east: { x: FLOOR_RIGHT, y },
    south: { x, y: FLOOR_BOTTOM },
    west: { x: FLOOR.x, y },
  }[side];
}

/** Steps that darken as they lead away, behind a threshold with an arrow cut in it. */
export function paintThreshold(brush: Brush, stream: Stream, side: Side, { doorway }: Scenery): void {
  const { width, height } = doorwayAt(side);
  const depth = Math.min(width, height);
  brush.at({ ...mouthOf(side), turn: OUTWARD[side] }, () => {
    for (let step = 0; step * STEP_DEPTH < depth; step++) {
      const tread = {
        x: -DOOR_WIDTH / 2,
        y: -(step + 1) * STEP_DEPTH,
        width: DOOR_WIDTH,
        height: STEP_DEPTH,
      };
      const colour = shade(doorway.step, (step * STEP_DEPTH * FAR_DARKNESS) / depth);
      brush.fill(rounded(tread, 0), shade(colour, 0.5));
      paintStone(brush, stream, tread, colour, 0);
    }
    brush.stroke('M-11-8L0-16L11-8', shade(doorway.step, 0.45), 4);
  });
}

function postsOf(side: Side): Block[] {
  const gap = doorwayAt(side);
  if (side === 'east' || side === 'west') {
    return [gap.y - POST.length, gap.y + gap.height].map((y) =>
      blockIn({ x: gap.x - 2, y, width: gap.width + 4, height: POST.length }, POST.front),
    );
  }
  return [gap.x - POST.width, gap.x + gap.width].map((x) =>
    side === 'north'
      ? blockIn({ x, y: 3, width: POST.width, height: gap.height }, NORTH_POST_FRONT)
      : blockIn({ x, y: gap.y - 6, width: POST.width, height: gap.height }, POST.front),
  );
}

export function paintPosts(brush: Brush, side: Side, { doorway }: Scenery): void {
  for (const post of postsOf(side)) {
    paintBlock(brush, post, doorway.post, () => {
      const { x, y, width, height } = inset(post.front, 5);
      brush.stroke(`M${x + width / 4} ${y}v${height}m${width / 2} 0v${-height}`, faded(INK, 0.3), 3);
    });
    brush.at(middleOf(post.top), () => {
      const gem = 'M0-10L8 0L0 10L-8 0Z';
      brush.glow(0, 0, 24, doorway.gem, 0.4);
      brush.fill(gem, doorway.gem);
      brush.fill('M0-10V0H-8Z', light(doorway.gem, 0.7));
      brush.stroke(gem, INK, 2.5);
    });
  }
}
