// The hammer against enemies.

import { heroOf, livingEnemies, originOf } from '../../../engine/arena/bodies.ts';
import { dealDamage } from '../../../engine/arena/damage.ts';
import { bearing, FULL_TURN, touchesOnTheWay, turnBetween } from '../../../engine/arena/geometry.ts';
import type { Moment } from './climb-state.ts';
import { circleOf } from './foes.ts';
import { BLOW, BLOW_MARGIN, HEAD_RADIUS, SWING_SPEED } from './tuning.ts';

export const HAMMER_TAGS = ['hammer'];

export function damageAt(speed: number): number {
  return speed < SWING_SPEED ? 0 : Math.min(BLOW.most, Math.round(speed * BLOW.damageBySpeed));
}

/** A swing hits each enemy once. It is over when the head slows, or has gone a whole turn. */
export function swingAtFoes({ climb, world }: Moment): void {
  const { knight, hammer, arena } = climb;
  if (hammer.struck.length > 0) {
    const before = bearing({ x: knight.lastX, y: knight.lastY }, { x: hammer.lastX, y: hammer.lastY });
    hammer.turned += Math.abs(turnBetween(before, bearing(knight, hammer)));
  }
  if (hammer.speed < SWING_SPEED || hammer.turned > FULL_TURN * 0.75) {
    hammer.struck = [];
    hammer.turned = 0;
  }
  if (hammer.speed < SWING_SPEED) return;

  const head = { x: hammer.lastX, y: hammer.lastY, radius: HEAD_RADIUS + BLOW_MARGIN };
  const [sweepX, sweepY] = [hammer.x - hammer.lastX, hammer.y - hammer.lastY];
  for (const foe of livingEnemies(arena)) {
    const circle = circleOf(climb, foe);
    if (hammer.struck.includes(foe.id) || !touchesOnTheWay(head, sweepX, sweepY, circle)) continue;
    hammer.struck.push(foe.id);
    // Whichever way the head was going, its victim flies away from the knight.
    const from = { x: foe.x - (circle.x < knight.x ? -foe.radius : foe.radius), y: foe.y };
    dealDamage(world, foe, {
      origin: { ...originOf(heroOf(arena), 'Hammer'), tags: HAMMER_TAGS },
      amount: damageAt(hammer.speed),
      knock: Math.max(BLOW.leastKnock, hammer.speed * BLOW.knockBySpeed),
      from,
      isShot: false,
    });
  }
}
