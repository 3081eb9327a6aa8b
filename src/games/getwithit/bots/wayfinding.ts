// The mind: it follows the level's waypoints, each by its own move, and finds its place again after a miss.

import { isWithin, type Point } from '../../../engine/arena/geometry.ts';
import { rollInt } from '../../../engine/core/random.ts';
import {
  type Act,
  type Climber,
  isStanding,
  POSES,
  STAND,
  sideOf,
  solesOf,
  type Waypoint,
} from './climber.ts';
import { duel } from './fighting.ts';
import { type Approach, bideTime, isOnCrumbling, walkTo } from './footwork.ts';
import { rollError } from './hands.ts';
import { HIGHEST_CAUGHT, hookTo } from './hooking.ts';
import { jumpTo, pogoTo, vaultTo } from './leaps.ts';
import { pushTo } from './pushing.ts';
import { moverUnder, rideTo } from './riding.ts';
import { canWalkTo, rejoin } from './scrambling.ts';

/** Across more than these, a move is taken at a run. */
const RUN_UP_FROM = { walk: 0, jump: 0, hook: 3.5, vault: 4.5, pogo: 4.5 };
const NEAR_ENOUGH = 1.5;

const LEAPS = { jump: jumpTo, vault: vaultTo, hook: hookTo, push: pushTo, pogo: pogoTo };

/** For one who is heading to `side`. */
function approachTo(takeOff: Point, next: Waypoint | undefined, side: number): Approach {
  if (!next || next.move === 'ride') return { runsOn: false, aim: POSES.carried };
  const { move, x, y } = next;
  const strikesTheFloor =
    move === 'hook' ? takeOff.y - y > HIGHEST_CAUGHT.jumping : move !== 'walk' && move !== 'jump';
  return {
    runsOn: move !== 'push' && (x - takeOff.x) * side > RUN_UP_FROM[move],
    aim: strikesTheFloor ? POSES.crouched : POSES.carried,
  };
}

function* stepUpTo(self: Climber, to: Point, next: Waypoint | undefined): Act<boolean> {
  const mark = { x: to.x + rollError(self.stream, self.knack.misstep), y: to.y };
  yield* walkTo(self, mark, approachTo(to, next, sideOf(self, mark)));
  return isStanding(self) && isWithin(solesOf(self), mark, NEAR_ENOUGH);
}

/** On ground that will wait for him. Returns whether he is still at the take-off. */
function* gatherHimself(self: Climber, to: Waypoint): Act<boolean> {
  if (isOnCrumbling(self) || moverUnder(self)) return true;
  const takeOff = solesOf(self);
  const ticks = to.move === 'jump' ? 0 : rollInt(self.stream, 0, self.knack.hesitationTicks);
  if (ticks > 0) yield { ...STAND, aim: approachTo(takeOff, to, sideOf(self, to)).aim, ticks };
  yield* bideTime(self, to);
  return isWithin(solesOf(self), takeOff, NEAR_ENOUGH);
}

/** From the waypoint before. Returns whether he got there. */
function* travel(self: Climber, to: Waypoint, next: Waypoint | undefined): Act<boolean> {
  if (to.move === 'ride') return yield* rideTo(self, to, next ?? to);
  if (to.move === 'walk') return yield* stepUpTo(self, to, next);
  if (!(yield* gatherHimself(self, to))) return false;
  yield* LEAPS[to.move](self, to);
  if (!canWalkTo(self, to)) return false;
  const isHurried = isOnCrumbling(self) && isWithin(solesOf(self), to, NEAR_ENOUGH);
  return isHurried || (next?.move === 'walk' && !next.forCoins) || (yield* stepUpTo(self, to, next));
}

/** It never ends. Past the last waypoint, and on a map with none, he heads for the goal. */
export function* followRoute(self: Climber, route: readonly Waypoint[]): Act {
  let furthest = route.length;
  while (true) {
    const joined = yield* rejoin(self, route.slice(0, furthest + 1));
    let index = joined;
    for (let to = route[index]; to; to = route[++index]) {
      const hasArrived = yield* travel(
        self,
        index === joined ? { ...to, move: 'walk' } : to,
        route[index + 1],
      );
      if (!hasArrived) break;
    }
    if (index === route.length && !(yield* duel(self))) yield* rejoin(self, []);
    // He may have overshot by one, but to skip further ahead would be to lose his way.
    furthest = index + 1;
    yield STAND;
  }
}
