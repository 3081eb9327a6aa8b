// The hammer against enemies.

import { heroOf, livingEnemies, originOf } from '../../../engine/arena/bodies.ts';
import { dealDamage } from '../../../engine/arena/damage.ts';
import {
  bearing,
  type Circle,
  FULL_TURN,
  isWithin,
  touchesOnTheWay,
  turnBetween,
} from '../../../engine/arena/geometry.ts';
import { lerp } from '../../../engine/core/maths.ts';
import type { Climb, Moment } from './climb-state.ts';
import { circleOf } from './foes.ts';
import { BLOW, BLOW_MARGIN, HEAD_RADIUS, REACH, SWING_SPEED } from './tuning.ts';

/** Of the way from the knight to the head. */
const HITTING_SHARES = [1, 0.7, 0.4];

export function damageAt(speed: number): number {
  return speed < SWING_SPEED ? 0 : Math.min(BLOW.most, Math.round(speed * BLOW.damageBySpeed));
}

/** The handle counts as well as the head, or an enemy that had come close would be safe inside the arc. */
function sweeps({ knight, hammer }: Climb, circle: Circle): boolean {
  if (!isWithin(knight, circle, 2 * REACH.max + circle.radius)) return false;
  return HITTING_SHARES.some((share) => {
    const from = { x: lerp(knight.lastX, hammer.lastX, share), y: lerp(knight.lastY, hammer.lastY, share) };
    const to = { x: lerp(knight.x, hammer.x, share), y: lerp(knight.y, hammer.y, share) };
    const part = { x: from.x, y: from.y, radius: HEAD_RADIUS * share + BLOW_MARGIN };
    return touchesOnTheWay(part, to.x - from.x, to.y - from.y, circle);
  });
}

/** A swing hits each enemy once. It is over when the head slows, or has gone a whole turn. */
export function swingAtFoes({ content, climb, world }: Moment): void {
  const { knight, hammer, arena } = climb;
  if (hammer.struck.length > 0) {
    const before = bearing({ x: knight.lastX, y: knight.lastY }, { x: hammer.lastX, y: hammer.lastY });
    hammer.turned += Math.abs(turnBetween(before, bearing(knight, hammer)));
  }
  if (hammer.speed < SWING_SPEED || hammer.turned > FULL_TURN * 0.75) {
    // A head that is only shaken about inside an enemy has not been swung at it again.
    const within = livingEnemies(arena).filter(
      (foe) => hammer.struck.includes(foe.id) && sweeps(climb, circleOf(climb, foe)),
    );
    hammer.struck = within.map(({ id }) => id);
    hammer.turned = 0;
  }
  if (hammer.speed < SWING_SPEED) return;

  for (const foe of livingEnemies(arena)) {
    const circle = circleOf(climb, foe);
    if (hammer.struck.includes(foe.id) || !sweeps(climb, circle)) continue;
    hammer.struck.push(foe.id);
    // Whichever way the head was going, its victim flies away from the knight.
    const from = { x: foe.x - (circle.x < knight.x ? -foe.radius : foe.radius), y: foe.y };
    dealDamage(world, foe, {
      origin: { ...originOf(heroOf(arena), 'Hammer'), tags: content.hammerTags },
      amount: damageAt(hammer.speed),
      knock: Math.max(BLOW.leastKnock, hammer.speed * BLOW.knockBySpeed),
      from,
      isShot: false,
    });
  }
}
