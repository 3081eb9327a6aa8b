// The hammer against rock.

import { distance, lengthOf, type Point, turnBetween } from '../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { atan2, clamp } from '../../../engine/core/maths.ts';
import type { Climb, Moment } from './climb-state.ts';
import type { Intent } from './pad.ts';
import { gapToSlab } from './shapes.ts';
import { isBuried, type Solid, type Touch, touchesOf } from './solids.ts';
import {
  GROUND_FACING,
  HEAD_FRICTION,
  HEAD_RADIUS,
  KNIGHT,
  REACH,
  RESTING_SPEED,
  SKIN,
  SNAG,
  SQUEEZE,
  SWING_SPEED,
  TUCK_RADIANS,
  WEDGED,
} from './tuning.ts';

/** Quieter touches make no sound. */
const CLANG_SPEED = 2;

export function touchesOfHead(solids: readonly Solid[], { x, y }: Point): Touch[] {
  return touchesOf(solids, { x, y, radius: HEAD_RADIUS }, SKIN);
}

export function pointHammer({ hammer, rig }: Climb, aim: Point): void {
  if (aim.x !== 0 || aim.y !== 0) {
    hammer.angle = atan2(aim.y, aim.x);
    hammer.reach = clamp(lengthOf(aim.x, aim.y), REACH.min, REACH.max);
  }
  const lag = Math.abs(turnBetween(rig.angle, hammer.angle));
  hammer.isTucked = lag > (hammer.isTucked ? TUCK_RADIANS.ends : TUCK_RADIANS.begins);
}

export function isWedged({ climb: { hammer }, solids }: Moment): boolean {
  return hammer.contact !== 'none' && touchesOfHead(solids, hammer).some(({ gap }) => gap < -WEDGED.depth);
}

/** He stands on a resting hammer. He can jump from it, as from the ground. */
export function isOnStilt({ climb: { knight, hammer }, solids }: Moment): boolean {
  if (hammer.contact === 'none' || hammer.speed > RESTING_SPEED || hammer.y < knight.y + KNIGHT.halfSpine)
    return false;
  return touchesOfHead(solids, hammer).some(({ normal }) => -normal.y >= GROUND_FACING);
}

/** A pointer left lying low must not root him to the spot, so a resting head skids as he walks. Spikes catch it. */
export function gripOrSkid(moment: Moment, { move }: Intent): void {
  const { hammer, level, rig } = moment.climb;
  const skids =
    move !== 0 && isOnStilt(moment) && !level.traps.some((trap) => gapToSlab(trap, hammer) < HEAD_RADIUS);
  if (skids === (hammer.contact === 'skidding')) return;
  hammer.contact = skids ? 'skidding' : 'gripping';
  rig.setHeadFriction(HEAD_FRICTION[hammer.contact]);
}

/** The handle passes through rock, so the head can be caught behind some, or under moving ground. */
function isSnagged({ climb: { knight, hammer }, solids }: Moment, touches: readonly Touch[]): boolean {
  const isHeldOut = hammer.reach <= SNAG.wanted && distance(knight, hammer) > hammer.reach + SNAG.behind;
  hammer.snaggedTicks = isHeldOut ? hammer.snaggedTicks + 1 : 0;
  return (
    hammer.snaggedTicks >= SNAG.ticks ||
    touches.some(({ gap }) => gap < -SQUEEZE.head) ||
    isBuried(solids, hammer)
  );
}

/** Once the rig has moved. */
export function followHead(moment: Moment): void {
  const { climb, solids, emit } = moment;
  const { knight, hammer, rig } = climb;
  const arrivingSpeed = distance(hammer, { x: hammer.lastX, y: hammer.lastY }) * TICKS_PER_SECOND;
  const wasSwinging = hammer.speed >= SWING_SPEED;
  hammer.lastX = hammer.x;
  hammer.lastY = hammer.y;
  Object.assign(hammer, rig.head.translation());
  const aboutX = hammer.x - hammer.lastX - (knight.x - knight.lastX);
  const aboutY = hammer.y - hammer.lastY - (knight.y - knight.lastY);
  hammer.speed = lengthOf(aboutX, aboutY) * TICKS_PER_SECOND;

  let touches = touchesOfHead(solids, hammer);
  if (isSnagged(moment, touches)) {
    emit({ type: 'snappedBack', x: hammer.x, y: hammer.y });
    rig.snapHeadBack();
    const { x, y } = rig.head.translation();
    Object.assign(hammer, { x, y, lastX: x, lastY: y, speed: 0, snaggedTicks: 0 });
    touches = [];
  }
  const [touch] = touches;
  if (touch && hammer.contact === 'none') {
    hammer.contact = 'gripping';
    const at = { x: hammer.x - touch.normal.x * HEAD_RADIUS, y: hammer.y - touch.normal.y * HEAD_RADIUS };
    const speed = Math.max(arrivingSpeed, hammer.speed);
    if (speed >= CLANG_SPEED) emit({ type: 'clanged', ...at, speed });
  } else if (!touch) {
    if (hammer.contact === 'skidding') rig.setHeadFriction(HEAD_FRICTION.gripping);
    hammer.contact = 'none';
    if (!wasSwinging && hammer.speed >= SWING_SPEED) emit({ type: 'swung', x: hammer.x, y: hammer.y });
  }
}
