import { bearing, distance, type Point } from '../../../../engine/arena/geometry.ts';
import { along } from '../../../../stage/arena/canvas.ts';
import { INK, UNTINTED } from '../../../../stage/colours.ts';
import type { Easel } from '../../../../stage/easel.ts';
import { HEAD_RADIUS } from '../../rules/tuning.ts';
import { METRE } from '../scenery/units.ts';

/** The head's sprite fills a circle of this many of its units, and is drawn at exactly its collider's size. */
const HEAD_SPRITE_RADIUS = 56;
const HANDLE = { least: 84, behind: 14, ink: 11, wood: 5.5, colour: '#b8703c' };
const GLOVES = { places: [8, 22], size: 0.42 };
/** His helmet is half of him, so his centre is behind his visor. */
const HANDS_BELOW_CENTRE = 17;
const BUTT_SIZE = 0.42;

/** In view units. The handle slides through the hands, and sticks out behind when the head is drawn in. */
export function drawHammer(easel: Easel, knight: Point, head: Point, alpha = 1, tint = UNTINTED): void {
  const hands = { x: knight.x, y: knight.y + HANDS_BELOW_CENTRE };
  const angle = bearing(hands, head);
  const butt = along(head, angle, -Math.max(HANDLE.least, distance(hands, head) + HANDLE.behind));
  easel.span('block', butt, head, HANDLE.ink, alpha, INK);
  easel.span('block', butt, head, HANDLE.wood, alpha, tint === UNTINTED ? HANDLE.colour : tint);
  easel.put('hammer-butt', butt.x, butt.y, BUTT_SIZE, alpha, tint, angle);
  for (const place of GLOVES.places) {
    const { x, y } = along(hands, angle, place - Math.max(0, HANDLE.least / 2 - distance(hands, head)));
    easel.put('knight-glove', x, y, GLOVES.size, alpha, tint, angle);
  }
  const size = (HEAD_RADIUS * METRE) / HEAD_SPRITE_RADIUS;
  // Turned over when it points left, so that its lit side stays on top.
  easel.put('hammer-head', head.x, head.y, size, alpha, tint, angle).scale.y *= head.x < hands.x ? -1 : 1;
}
