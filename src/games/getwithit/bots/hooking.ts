// Catching a ledge with the head, and pulling up.

import type { Point } from '../../../engine/arena/geometry.ts';
import { clamp } from '../../../engine/core/maths.ts';
import { solidsOf } from '../rules/shifting-ground.ts';
import { GRAVITY, HEAD_RADIUS } from '../rules/tuning.ts';
import {
  type Act,
  allow,
  type Climber,
  decisionSeconds,
  facing,
  isStanding,
  POSES,
  sideOf,
  solesOf,
} from './climber.ts';
import { thrustDown } from './leaps.ts';
import { lipOf } from './lie-of-the-land.ts';
import { alight, secondsTo, tiltForSpeed } from './steering.ts';

/** The highest ledges that he catches from a stand and from a jump. Any higher needs a vault. */
export const HIGHEST_CAUGHT = { standing: 2, jumping: 3.6 };
/** He keeps this far out from the lip, and takes about this long to get there. */
const HANG = { metres: 0.9, seconds: 0.2 };
/** The lip is within his grasp once it is no further than this from his centre. */
const GRASP = { across: 1.6, up: 2 };
/** From the lip, where he sends the head. */
const OVER_THE_LIP = { x: 1.15, y: -0.45 };
/** After a vault the hammer comes up behind him. In front it would strike the wall, and knock him off it. */
const ROUND_THE_BACK = { x: -0.6, y: -1.4 };
const PULL = { x: 0.6, y: 0.6 };
const TRAILING = { x: -0.3, y: 0.1 };
const LONGEST_HOOK_SECONDS = 3;

/** Where a point will be from his centre, one decision from now. */
function soonFromHim(self: Climber, { x, y }: Point): Point {
  const { knight } = self.climb;
  const seconds = decisionSeconds(self);
  const fall = isStanding(self) ? 0 : (knight.vy + (GRAVITY * seconds) / 2) * seconds;
  return { x: x - knight.x - knight.vx * seconds, y: y - knight.y - fall };
}

/** He raises the head past the lip, puts it over, and pulls. */
function aimToCatch(self: Climber, lip: Point, side: number): Point {
  const { hammer } = self.climb;
  const soon = soonFromHim(self, lip);
  const across = soon.x * side;
  const isAbove = hammer.y < lip.y - HEAD_RADIUS / 2;
  if (isAbove && (hammer.x - lip.x) * side > 0) return PULL;
  if (isAbove && -soon.y <= GRASP.up && across <= GRASP.across) {
    return { x: Math.max(HANG.metres, across) + OVER_THE_LIP.x, y: soon.y + OVER_THE_LIP.y };
  }
  return { x: clamp(across - HANG.metres / 2, 0, 1), y: POSES.raised.y };
}

export function* hookTo(self: Climber, to: Point): Act {
  const { knight } = self.climb;
  const side = sideOf(self, to);
  const lip = lipOf(solidsOf(self.climb), to, side);
  const height = solesOf(self).y - lip.y;
  const leavesTheGround = height > HIGHEST_CAUGHT.standing;
  const hanging = () => tiltForSpeed(self, (lip.x - side * HANG.metres - knight.x) / HANG.seconds);
  if (height > HIGHEST_CAUGHT.jumping) {
    yield* thrustDown(self, 0);
    yield { move: hanging(), jump: false, aim: facing(side, ROUND_THE_BACK) };
  } else {
    yield { move: hanging(), jump: leavesTheGround, aim: POSES.raised };
  }

  const hasTime = allow(self, LONGEST_HOOK_SECONDS);
  while (hasTime() && !secondsTo(self, lip.y - HEAD_RADIUS / 2)) {
    const aim = aimToCatch(self, lip, side);
    if (aim !== PULL && leavesTheGround && knight.footing === 'ground') return;
    yield { move: aim === PULL ? side : hanging(), jump: knight.footing === 'jump', aim: facing(side, aim) };
  }
  yield* alight(self, to, { aim: facing(side, TRAILING) });
}
