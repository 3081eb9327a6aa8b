// Leaving the ground: the jump, the vault, and the pogo, which is a vault kept going.

import type { Point } from '../../../engine/arena/geometry.ts';
import { clamp } from '../../../engine/core/maths.ts';
import { solidsOf } from '../rules/shifting-ground.ts';
import { HEAD_RADIUS } from '../rules/tuning.ts';
import { type Act, allow, type Climber, isStanding, POSES, STAND, sideOf } from './climber.ts';
import { lipOf } from './lie-of-the-land.ts';
import { alight, canGlideTo, tiltInFlight } from './steering.ts';

/** A shorter jump than this is steered gently from the start. */
const FULL_TILT_JUMP = 2;
/** The pointer goes well past the hammer's reach, so that even a slow stroke is a hard one. */
const THRUST = { metres: 4, ticks: 12 };
/** The head is ready to strike when it is this near below his centre, and this many times as far down as aside. */
const WOUND_UP = { depth: 1, steepness: 1.2, longestSeconds: 0.6 };
/** How far behind him the pointer goes for the longest leap, and the distances that need none and all of that. */
const LEAN = { most: 1, from: 3.5, to: 7 };
/** A ledge nearer than this is vaulted straight up, so as not to meet its underside. */
const STEEP_VAULT = 2;
/** He means to come down at least this far in from the last spike. */
const FOOTHOLD = 0.5;
const LONGEST_POGO_SECONDS = 15;

export function* jumpTo(self: Climber, to: Point): Act {
  yield { move: clamp((to.x - self.climb.knight.x) / FULL_TILT_JUMP, -1, 1), jump: true, aim: POSES.carried };
  yield* alight(self, to);
}

function isWoundUp({ climb: { knight, hammer } }: Climber): boolean {
  const depth = hammer.y - knight.y;
  return depth < WOUND_UP.depth && depth > Math.abs(hammer.x - knight.x) * WOUND_UP.steepness;
}

/** Strikes the floor, behind him if there is far to go. */
export function* thrustDown(self: Climber, across: number): Act {
  const hasTime = allow(self, WOUND_UP.longestSeconds);
  while (!isWoundUp(self) && hasTime()) yield { ...STAND, aim: POSES.crouched };
  const share = clamp((Math.abs(across) - LEAN.from) / (LEAN.to - LEAN.from), 0, 1);
  const side = Math.sign(across);
  const aim = { x: -side * share * LEAN.most, y: THRUST.metres };
  yield { move: share > 0 ? side : 0, jump: false, aim, ticks: THRUST.ticks };
}

export function* vaultTo(self: Climber, to: Point): Act {
  const { knight } = self.climb;
  const lip = lipOf(solidsOf(self.climb), to, sideOf(self, to));
  yield* thrustDown(self, Math.abs(lip.x - knight.x) < STEEP_VAULT ? 0 : to.x - knight.x);
  yield* alight(self, to, { lip, aim: POSES.crouched });
}

/** He comes down on the outstretched hammer and bounces, and jumps from it whenever the bounce has died. */
export function* pogoTo(self: Climber, to: Point): Act {
  const { knight, hammer, level } = self.climb;
  const side = sideOf(self, to);
  const lip = lipOf(level.solids, to, side);
  const shore = { x: lip.x + side * FOOTHOLD, y: lip.y };
  const isAshore = ({ x }: Point) => (x - shore.x) * side > 0;
  const hasTime = allow(self, LONGEST_POGO_SECONDS);
  yield* thrustDown(self, to.x - knight.x);
  while (hasTime() && knight.footing !== 'ground') {
    // A head that is drawn in while it is caught on the bank pulls him down to it.
    const isHeadClear = hammer.y < lip.y - HEAD_RADIUS || isAshore(hammer);
    if (isHeadClear && (isAshore(knight) || canGlideTo(self, shore))) break;
    const jump = knight.footing === 'jump' || (isStanding(self) && !knight.wasJumpHeld);
    yield { move: tiltInFlight(self, to), jump, aim: { x: -side * LEAN.most, y: THRUST.metres } };
  }
  yield* alight(self, to, { aim: POSES.crouched });
}
