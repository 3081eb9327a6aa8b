// Left and right: on the ground, and in flight.

import type { Point } from '../../../engine/arena/geometry.ts';
import { clamp } from '../../../engine/core/maths.ts';
import { ACCELERATION, GRAVITY, HEAD_RADIUS, KNIGHT, WALK_SPEED } from '../rules/tuning.ts';
import { type Act, allow, type Climber, decisionSeconds, isStanding, POSES, solesOf } from './climber.ts';

/** In flight he closes on his mark in about this long, so that he can still stop over it. */
const CLOSING_SECONDS = 0.3;
/** Only steering against a launch slows it, and the least tilt will do. */
const BRAKING_TILT = 0.05;
/** He means a correction to take this many decisions, so that it does not overshoot. */
const EASING = { onFoot: 1.3, inFlight: 1.5 };
/** A head that hangs this far below him would catch on a wall, and takes about this long to draw in. */
const TRAILING_HEAD = { metres: 1, seconds: 0.3 };
const LONGEST_FLIGHT_SECONDS = 3;

/** When his soles pass a height, rising and falling. There are no such times if he will not get so high. */
export function secondsTo(self: Climber, y: number): { rising: number; falling: number } | undefined {
  const { vy } = self.climb.knight;
  const squared = vy * vy + 2 * GRAVITY * (y - solesOf(self).y);
  if (squared < 0) return undefined;
  const root = Math.sqrt(squared);
  return root > vy ? { rising: (-vy - root) / GRAVITY, falling: (root - vy) / GRAVITY } : undefined;
}

/** Whether steering alone would now bring him down on a point. */
export function canGlideTo(self: Climber, to: Point): boolean {
  const { x, vx } = self.climb.knight;
  const seconds = secondsTo(self, to.y)?.falling ?? 0;
  const speed = vx * Math.sign(to.x - x);
  const shortfall = Math.max(0, WALK_SPEED - speed);
  const lostToTurning = (shortfall * shortfall) / (2 * ACCELERATION.air);
  return seconds > 0 && Math.max(speed, WALK_SPEED) * seconds - lostToTurning >= Math.abs(to.x - x);
}

export function tiltOnFoot(self: Climber, x: number): number {
  return clamp((x - self.climb.knight.x) / (WALK_SPEED * decisionSeconds(self) * EASING.onFoot), -1, 1);
}

export function tiltForSpeed(self: Climber, speed: number): number {
  const { vx, footing } = self.climb.knight;
  const excess = vx * speed > 0 ? Math.abs(vx) - Math.abs(speed) : Math.abs(vx);
  const isTooFast = footing === 'launch' && excess > (ACCELERATION.air * decisionSeconds(self)) / 2;
  const tilt = clamp(speed / WALK_SPEED, -1, 1);
  return isTooFast && vx * speed >= 0 ? -Math.sign(vx) * BRAKING_TILT : tilt;
}

/** The seconds for which he must keep clear of a lip: until he has risen past it, and drawn the head in. */
function secondsBelow(self: Climber, lip: Point): number {
  const { knight, hammer } = self.climb;
  const rising = secondsTo(self, lip.y + KNIGHT.radius)?.rising ?? 0;
  const isTrailing = knight.vy < 0 && hammer.y > lip.y && hammer.y - knight.y > TRAILING_HEAD.metres;
  return Math.max(rising, isTrailing ? TRAILING_HEAD.seconds : 0);
}

export function tiltInFlight(self: Climber, to: Point, lip?: Point): number {
  const { x } = self.climb.knight;
  const seconds = Math.min(CLOSING_SECONDS, secondsTo(self, to.y)?.falling ?? CLOSING_SECONDS);
  const speed = (to.x - x) / Math.max(seconds, EASING.inFlight * decisionSeconds(self));
  const rising = lip ? secondsBelow(self, lip) : 0;
  if (!lip || rising < decisionSeconds(self) / 2) return tiltForSpeed(self, speed);
  const side = Math.sign(to.x - lip.x);
  const room = (lip.x - x) * side - 2 * HEAD_RADIUS;
  return tiltForSpeed(self, side * Math.min(speed * side, room / rising));
}

/** Steers until he is down. */
export function* alight(
  self: Climber,
  to: Point,
  { lip, aim = POSES.carried }: { lip?: Point; aim?: Point } = {},
): Act {
  const hasTime = allow(self, LONGEST_FLIGHT_SECONDS);
  while (!isStanding(self) && hasTime()) {
    yield { move: tiltInFlight(self, to, lip), jump: self.climb.knight.footing === 'jump', aim };
  }
}
