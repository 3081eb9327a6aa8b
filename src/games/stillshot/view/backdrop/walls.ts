import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Stream } from '../../../../engine/core/random.ts';
import { archIn, blockIn, paintBlock, weathered } from '../../../../stage/backdrop/blocks.ts';
import { within } from '../../../../stage/backdrop/shapes.ts';
import { type Brush, rounded } from '../../../../stage/brush.ts';
import { faded, INK, light, shade } from '../../../../stage/colours.ts';
import { paintBricks } from '../../../../stage/masonry.ts';
import { DOOR_WIDTH, type FloorPlan, wallFootOf } from './floor-plan.ts';
import type { Scenery } from './scenery.ts';

const BRICK_HEIGHT = 31;
const MERLON = { width: 40, height: 36, top: 11, spacing: 64 };
const ARCH_THICKNESS = 20;
const ARCH_STONES = 7;

function paintBattlements(brush: Brush, stream: Stream, plan: FloorPlan, colour: string): void {
  const { backWall, wallScale } = plan;
  const size = { width: MERLON.width * wallScale, height: MERLON.height * wallScale };
  const spacing = MERLON.spacing * wallScale;
  for (let x = (spacing - size.width) / 2; x < backWall.width; x += spacing) {
    const merlon = blockIn({ ...size, x, y: backWall.y - size.height }, size.height - MERLON.top * wallScale);
    paintBlock(brush, merlon, weathered(stream, colour));
  }
  paintBlock(brush, blockIn({ x: -8, y: backWall.y - 8, width: backWall.width + 16, height: 20 }, 9), colour);
}

function paintArchway(brush: Brush, foot: Point, colour: string): void {
  const inner = DOOR_WIDTH / 2;
  const outer = inner + ARCH_THICKNESS;
  const archOf = (radius: number) =>
    archIn({ x: -radius, y: -radius, width: 2 * radius, height: radius + inner });
  brush.at({ x: foot.x, y: foot.y - inner }, () => {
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

export function paintBackWall(brush: Brush, stream: Stream, plan: FloorPlan, scenery: Scenery): void {
  const { backWall, floor } = plan;
  scenery.paintSkyline(brush, stream, plan);
  within(brush, rounded(backWall, 0), () =>
    paintBricks(brush, stream, backWall, BRICK_HEIGHT * plan.wallScale, scenery.wall),
  );
  const gloom = brush.context.createLinearGradient(0, backWall.y, 0, floor.y);
  gloom.addColorStop(0, faded(INK, 0.4));
  gloom.addColorStop(0.6, faded(INK, 0));
  brush.fill(rounded(backWall, 0), gloom);
  brush.fill(rounded({ ...backWall, y: floor.y, height: 16 }, 0), faded(INK, 0.25));
  brush.stroke(`M0 ${floor.y - 1}H${backWall.width}`, INK, 3.5);
  scenery.dressWall(brush, stream, plan);
  paintBattlements(brush, stream, plan, scenery.trim);
  if (plan.entrance === 'near') paintArchway(brush, wallFootOf(plan), scenery.trim);
}
