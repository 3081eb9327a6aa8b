// Running and jumping, in the order that they happen in a tick.

import { heroOf } from '../../../engine/arena/bodies.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { clamp, least } from '../../../engine/core/maths.ts';
import type { Moment } from './climb-state.ts';
import { slipRoundCorners } from './corners.ts';
import { isOnStilt } from './hammer.ts';
import { feetOf } from './knight-shape.ts';
import type { Intent } from './pad.ts';
import { type Solid, type Touch, touchesOf } from './solids.ts';
import {
  ACCELERATION,
  BRAKING,
  COYOTE_TICKS,
  FASTEST_FALL,
  GRAVITY,
  GROUND_FACING,
  JUMP_BUFFER_TICKS,
  JUMP_CUT,
  JUMP_SPEED,
  SKIN,
} from './tuning.ts';

/** Ground that he is leaving faster than this is no longer under him. */
const LEAVING_SPEED = 2.5;
/** Leaving the hammer's last touch faster than this is a launch to be heard. */
const LAUNCH_SPEED = 7;

/** The flattest of what the knight's feet are on. */
export function groundUnder(solids: readonly Solid[], knight: Point): Touch | undefined {
  const touches = touchesOf(solids, feetOf(knight), SKIN).filter(({ normal }) => -normal.y >= GROUND_FACING);
  return least(touches, ({ gap, normal }) => gap + normal.y * SKIN);
}

function toward(speed: number, wanted: number, rate: number): number {
  return clamp(wanted - speed, -rate / TICKS_PER_SECOND, rate / TICKS_PER_SECOND);
}

function run({ climb: { knight, hammer, rig } }: Moment, { normal, solid }: Touch, wanted: number): void {
  const along = { x: -normal.y, y: normal.x };
  const own = { x: knight.vx - solid.velocity.x, y: knight.vy - solid.velocity.y };
  const braking = hammer.contact === 'gripping' ? BRAKING.levered : BRAKING.ground;
  // He has no friction, so what gravity would add along a slope is taken off in advance.
  const slip = (GRAVITY * along.y) / TICKS_PER_SECOND;
  const speed = own.x * along.x + own.y * along.y - slip / 2;
  const change = toward(speed, wanted, wanted === 0 ? braking : ACCELERATION.ground) - slip;
  // Only the hammer lifts him. A crest, or the seam between two rocks, does not.
  const lift = hammer.contact === 'none' ? Math.max(0, own.x * normal.x + own.y * normal.y) : 0;
  rig.boost(along.x * change - normal.x * lift, along.y * change - normal.y * lift);
}

function steerInAir({ climb: { knight, hammer, rig } }: Moment, wanted: number): void {
  const isFlung = knight.footing === 'launch' && hammer.contact !== 'skidding';
  const wouldSlow = wanted === 0 || (knight.vx * wanted > 0 && Math.abs(knight.vx) > Math.abs(wanted));
  if (!(isFlung && wouldSlow))
    rig.boost(toward(knight.vx, wanted, wanted === 0 ? BRAKING.air : ACCELERATION.air), 0);
  if (knight.vy > FASTEST_FALL) rig.boost(0, FASTEST_FALL - knight.vy);
}

function jump({ climb: { knight, rig }, emit }: Moment, ground: Touch | undefined, isHeld: boolean): void {
  if (isHeld && !knight.wasJumpHeld) knight.bufferTicks = JUMP_BUFFER_TICKS + 1;
  const takeOff = Math.min(0, ground?.solid.velocity.y ?? 0) - JUMP_SPEED;
  const velocity = rig.knight.linvel();
  if (knight.bufferTicks > 0 && knight.coyoteTicks > 0 && velocity.y > takeOff) {
    rig.boost(0, takeOff - velocity.y);
    knight.footing = 'jump';
    knight.bufferTicks = 0;
    knight.coyoteTicks = 0;
    emit({ type: 'jumped', x: knight.x, y: knight.y });
  } else if (knight.footing === 'jump' && !isHeld) {
    rig.boost(0, Math.max(0, -velocity.y) * (1 - JUMP_CUT));
    knight.footing = 'fall';
  }
  knight.wasJumpHeld = isHeld;
  knight.bufferTicks = Math.max(0, knight.bufferTicks - 1);
  knight.coyoteTicks = Math.max(0, knight.coyoteTicks - 1);
}

export function walk(moment: Moment, intent: Intent): void {
  const { climb, world, solids } = moment;
  const hero = heroOf(climb.arena);
  if (hero.stunTicks > 0) return;
  const wanted = intent.move && (intent.move * statOf(world, hero, 'speed', hero.type.speed)) / TILE;
  const ground = climb.knight.footing === 'ground' ? groundUnder(solids, climb.knight) : undefined;
  if (ground) run(moment, ground, wanted);
  else steerInAir(moment, wanted);
  jump(moment, ground, intent.jump);
  slipRoundCorners(moment, intent.move);
}

/** Once he has moved. `fallSpeed` is what it was before, and so is whether the hammer was on rock. */
export function findFooting(moment: Moment, fallSpeed: number, wasLevered: boolean): void {
  const { climb, solids, emit } = moment;
  const { knight, hammer } = climb;
  const { x, y } = knight;
  const ground = groundUnder(solids, knight);
  const leaving = ground
    ? (knight.vx - ground.solid.velocity.x) * ground.normal.x +
      (knight.vy - ground.solid.velocity.y) * ground.normal.y
    : 0;
  if (ground && leaving < LEAVING_SPEED) {
    if (knight.footing !== 'ground') emit({ type: 'landed', x, y, speed: Math.max(0, fallSpeed) });
    knight.footing = 'ground';
  } else if (hammer.contact === 'gripping') {
    knight.footing = 'launch';
  } else if (knight.footing === 'ground' || hammer.contact === 'skidding') {
    knight.footing = 'fall';
  }
  if (knight.footing === 'ground' || isOnStilt(moment)) knight.coyoteTicks = COYOTE_TICKS + 1;
  const isOff = wasLevered && hammer.contact === 'none' && knight.footing === 'launch';
  if (isOff && knight.vy < -LAUNCH_SPEED) emit({ type: 'launched', x: hammer.lastX, y: hammer.lastY });
}
