// Coins and checkpoints.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { isWithin } from '../../../engine/arena/geometry.ts';
import { heal } from '../../../engine/arena/health.ts';
import type { Moment } from './climb-state.ts';
import { centreOver, spineNear } from './knight-shape.ts';
import { isInSight } from './solids.ts';
import { CHECKPOINT_AREA, COIN_RADIUS, HEAD_RADIUS, KNIGHT } from './tuning.ts';

/** The hammer's head takes a coin as well as the knight does. */
export function takeCoins({ climb: { level, knight, hammer, coinsTaken }, emit }: Moment): void {
  level.coins.forEach((coin, index) => {
    const isTouched =
      isWithin(spineNear(knight, coin), coin, KNIGHT.radius + COIN_RADIUS) ||
      isWithin(hammer, coin, HEAD_RADIUS + COIN_RADIUS);
    if (!isTouched || coinsTaken.includes(index)) return;
    coinsTaken.push(index);
    emit({ type: 'coinTaken', x: coin.x, y: coin.y, isLast: coinsTaken.length === level.coins.length });
  });
}

/** One heals whenever it is passed, and the last one passed is the one to come back to. */
export function passCheckpoints({ climb, world, emit }: Moment): void {
  const { level, knight, arena } = climb;
  const index = level.checkpoints.findIndex(
    ({ x, y }) =>
      Math.abs(knight.x - x) <= CHECKPOINT_AREA.halfWidth &&
      knight.y <= y &&
      knight.y >= y - CHECKPOINT_AREA.height &&
      isInSight(level.solids, knight, centreOver({ x, y })),
  );
  if (index < 0) return;
  const hero = heroOf(arena);
  heal(world, hero, hero.maxHealth, hero);
  if (index !== climb.checkpoint) emit({ type: 'checkpointReached', index });
  climb.checkpoint = index;
}
