// The streak behind a fast hammer.

import { bearing, distance, type Point, turnBetween } from '../../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../../engine/core/game.ts';
import { along } from '../../../../stage/arena/canvas.ts';
import { CREAM, faded, GOLD } from '../../../../stage/colours.ts';
import type { Painter } from '../../../../stage/sheet.ts';
import { HEAD_RADIUS, SWING_SPEED } from '../../rules/tuning.ts';
import { METRE } from '../scenery/units.ts';
import { betweenTicks, inView, type Picture } from './frame.ts';

/** The crescent's sprite is one quarter of its circle, with the circle's centre this far to its left and below. */
const CORNER = 76;
const RADIUS = 152;
const FADE_MS = 110;

/** It ends at the sprite's bottom right, having come clockwise from its top left. */
export const paintCrescent: Painter = (brush) => {
  const sweep = (thickness: number) =>
    `M${-CORNER + 14} ${CORNER - RADIUS + 1}A${RADIUS} ${RADIUS} 0 0 1 ${RADIUS - CORNER} ${CORNER}h${-thickness}` +
    `A${RADIUS} ${RADIUS} 0 0 0 ${-CORNER + 14} ${CORNER - RADIUS + 1}Z`;
  brush.fill(sweep(62), faded(GOLD, 0.35));
  brush.fill(sweep(34), faded(GOLD, 0.7));
  brush.fill(sweep(19), CREAM);
};

export class Swoosh {
  /** 1 is clockwise, -1 the other way, and 0 a thrust. */
  #way = 0;
  #atMs = Number.NEGATIVE_INFINITY;

  draw({ climb: { knight, hammer }, alpha, nowMs, back }: Picture, isMoving: boolean): void {
    if (isMoving && hammer.speed >= SWING_SPEED) {
      const before: Point = {
        x: hammer.lastX - knight.lastX + knight.x,
        y: hammer.lastY - knight.lastY + knight.y,
      };
      const turn = turnBetween(bearing(knight, before), bearing(knight, hammer));
      this.#way =
        Math.abs(turn) * distance(knight, hammer) * TICKS_PER_SECOND > hammer.speed * 0.7
          ? Math.sign(turn)
          : 0;
      this.#atMs = nowMs;
    }
    const strength = 1 - (nowMs - this.#atMs) / FADE_MS;
    if (strength <= 0) return;
    const [centre, head] = [inView(betweenTicks(alpha, knight)), inView(betweenTicks(alpha, hammer))];
    if (this.#way === 0) {
      back.span('streak', centre, head, 2 * HEAD_RADIUS * METRE, strength * 0.6, CREAM);
      return;
    }
    const angle = bearing(centre, head);
    const size = (distance(centre, head) + HEAD_RADIUS * METRE) / RADIUS;
    const { x, y } = along(centre, angle - (this.#way * Math.PI) / 4, CORNER * Math.SQRT2 * size);
    back.put('crescent', x, y, size, strength, undefined, angle).scale.y *= this.#way;
  }
}
