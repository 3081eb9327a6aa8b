// The hammer against rock.

import { ahead, distance, lengthOf, type Point, turnBetween } from '../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { atan2, clamp, lerp } from '../../../engine/core/maths.ts';
import type { Climb, Hammer, Moment } from './climb-state.ts';
import type { Intent } from './pad.ts';
import { gapToSlab } from './shapes.ts';
import { isBuried, type Solid, STILL, type Touch, touchesOf } from './solids.ts';
import {
  GROUND_FACING,
  HEAD_FRICTION,
  HEAD_RADIUS,
  REACH,
  RESTING,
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

function isLow({ knight, hammer }: Climb): boolean {
  return hammer.y > knight.y - RESTING.highest;
}

/** He leans on a resting hammer. He can jump from it, as from the ground. */
export function isOnStilt({ climb, solids }: Moment): boolean {
  const { hammer } = climb;
  if (hammer.contact === 'none' || hammer.speed > RESTING.speed || !isLow(climb)) return false;
  return touchesOfHead(solids, hammer).some(({ normal }) => -normal.y >= GROUND_FACING);
}

/** Follows the pointer from a little way behind, and tells whether it has kept still. */
function isPointerCalm({ angle, reach, calm }: Hammer): boolean {
  const pointer = ahead(STILL, angle, reach);
  calm.x = lerp(calm.x, pointer.x, RESTING.following);
  calm.y = lerp(calm.y, pointer.y, RESTING.following);
  return distance(calm, pointer) < RESTING.drift;
}

/**
 * A pointer left lying low, or ahead, must not root him to the spot or hold down his jump. So while he walks,
 * a resting head skids over floors and up walls. It grips once it is moved or raised, and spikes catch it.
 */
export function gripOrSkid(moment: Moment, { move }: Intent): void {
  const { climb } = moment;
  const { knight, hammer, level, rig } = climb;
  const isCalm = isPointerCalm(hammer);
  const comesToRest = () =>
    isOnStilt(moment) || (hammer.speed <= RESTING.speed && knight.footing !== 'launch');
  const isSlick =
    move !== 0 &&
    isCalm &&
    isLow(climb) &&
    (hammer.isSlick || comesToRest()) &&
    !level.traps.some((trap) => gapToSlab(trap, hammer) < HEAD_RADIUS);
  if (isSlick !== hammer.isSlick) rig.setHeadFriction(HEAD_FRICTION[isSlick ? 'skidding' : 'gripping']);
  hammer.isSlick = isSlick;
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
  const speed = Math.max(arrivingSpeed, hammer.speed);
  if (touch && hammer.contact === 'none' && speed >= CLANG_SPEED) {
    const { normal } = touch;
    emit({
      type: 'clanged',
      x: hammer.x - normal.x * HEAD_RADIUS,
      y: hammer.y - normal.y * HEAD_RADIUS,
      speed,
    });
  }
  if (!touch && !wasSwinging && hammer.speed >= SWING_SPEED)
    emit({ type: 'swung', x: hammer.x, y: hammer.y });
  const hold = hammer.isSlick ? 'skidding' : 'gripping';
  hammer.contact = touch ? hold : 'none';
}
