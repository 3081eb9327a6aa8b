// Up a shaft, from wall to wall.

import type { Point } from '../../../engine/arena/geometry.ts';
import { KNIGHT } from '../rules/tuning.ts';
import { type Act, allow, type Climber, decisionSeconds, facing, POSES, sideOf } from './climber.ts';
import { thrustDown } from './leaps.ts';
import { gapToWall, lipOf } from './lie-of-the-land.ts';
import { alight, canGlideTo } from './steering.ts';

// Where the pointer goes, with x toward the wall.
const READY = { x: 0.5, y: 0.8 };
/** Any steeper and the head slips. Any flatter and he goes across, not up. */
const SHOVE = { x: 1.9, y: 2.9 };
/** The head must be in before he meets the other wall, or it catches there and drags him down. */
const WITHDRAWN = { x: -0.35, y: -0.2 };
const SHOVE_TICKS = 11;
/** He leans on the wall that he has left, which slows his crossing and gives the hammer time. */
const LEAN = 0.3;
/** He pushes from no further off than this, and only once he is rising more slowly than that. */
const NEAR_WALL = 1.2;
const SPENT_RISE = 8.3;
/** The head meets the wall this far through a decision. */
const CONTACT_SHARE = 0.4;
const WIDEST_SHAFT = 5;
const LONGEST_SHAFT_SECONDS = 25;

/** At the height where the head would meet it, and as it will be after some seconds. */
function gapOn({ climb: { knight, level } }: Climber, side: number, seconds: number): number {
  const from = { x: knight.x, y: knight.y + KNIGHT.halfSpine };
  return gapToWall(level.solids, from, side, WIDEST_SHAFT) - knight.vx * side * seconds;
}

/** The one that he is flying toward, or else the nearer. */
function nextWall(self: Climber): number {
  return gapOn(self, 1, 1) < gapOn(self, -1, 1) ? 1 : -1;
}

export function* pushTo(self: Climber, to: Point): Act {
  const { knight, level } = self.climb;
  const exit = sideOf(self, to);
  const lip = lipOf(level.solids, to, exit);
  const shore = { x: lip.x + exit * KNIGHT.radius, y: lip.y };
  const hasTime = allow(self, LONGEST_SHAFT_SECONDS);
  yield* thrustDown(self, 0);
  yield { move: nextWall(self) * LEAN, jump: false, aim: { x: 0, y: WITHDRAWN.y } };
  while (hasTime() && knight.footing !== 'ground' && !canGlideTo(self, shore)) {
    const side = nextWall(self);
    if (gapOn(self, side, decisionSeconds(self) * CONTACT_SHARE) < NEAR_WALL && -knight.vy < SPENT_RISE) {
      yield { move: side, jump: false, aim: facing(side, SHOVE), ticks: SHOVE_TICKS };
      yield { move: side * LEAN, jump: false, aim: facing(side, WITHDRAWN) };
    } else {
      yield { move: side, jump: false, aim: facing(side, READY) };
    }
  }
  yield* alight(self, to, { lip, aim: POSES.crouched });
}
