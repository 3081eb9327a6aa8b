import { FULL_TURN } from '../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { cos } from '../../../engine/core/maths.ts';
import type { LevelData, Slab } from './level-schema.ts';

export type Mover = LevelData['movers'][number];

/** It eases to a stop at each end. The tick is the climb's, and may have a fraction. */
export function moverAt(
  { x, y, width, height, angle, travel, seconds, phasePercent }: Mover,
  tick: number,
): Slab {
  const share = (1 - cos(FULL_TURN * (tick / TICKS_PER_SECOND / seconds + phasePercent / 100))) / 2;
  return { x: x + travel.x * share, y: y + travel.y * share, width, height, angle };
}
