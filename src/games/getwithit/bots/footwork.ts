// Getting along ground that is known to be clear, and waiting when it is not.

import { isWithin, type Point } from '../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { solidsOf } from '../rules/shifting-ground.ts';
import { WALK_SPEED } from '../rules/tuning.ts';
import { groundUnder } from '../rules/walking.ts';
import {
  type Act,
  allow,
  type Climber,
  decisionSeconds,
  isStanding,
  POSES,
  STAND,
  sideOf,
  solesOf,
} from './climber.ts';
import { fendOff, isWayBarred } from './fighting.ts';
import { isSpiked } from './lie-of-the-land.ts';
import { tiltInFlight, tiltOnFoot } from './steering.ts';

/** How he comes to a point: at a run or to a stop, and with the hammer where the next move wants it. */
export interface Approach {
  runsOn: boolean;
  aim: Point;
}

const ARRIVED = { across: 0.25, up: 1 };
/** The hammer is made ready this far from the take-off, and within that he stops for nothing. */
const READY_FROM = 3.5;
const COMMITTED_FROM = 1.2;
const LONGEST_WAIT_SECONDS = { forDemon: 3, inAll: 9 };
/** A walk is given up after half as long again as it should take, and this much more. */
const SPARE_SECONDS = 1.5;
/** Crumbling ground this near to where he is going is ground that he will need. */
const NEEDED_GROUND = { reach: 14, up: 2 };

export function isOnCrumbling({ climb }: Climber): boolean {
  if (climb.level.crumbling.length === 0) return false;
  return (groundUnder(solidsOf(climb), climb.knight)?.solid.crumbling ?? -1) >= 0;
}

function isGroundMissing(self: Climber, to: Point): boolean {
  const { level, crumbled } = self.climb;
  return level.crumbling.some(
    (slab, index) =>
      crumbled[index] !== 0 &&
      sideOf(self, slab) === sideOf(self, to) &&
      isWithin(slab, to, NEEDED_GROUND.reach) &&
      Math.abs(slab.y - to.y) < NEEDED_GROUND.up,
  );
}

/** Where it is safe to stop, he fights, lets a demon pass, and waits for fallen ground to come back. */
export function* bideTime(self: Climber, to: Point): Act {
  const isPatient = allow(self, LONGEST_WAIT_SECONDS.forDemon);
  const hasTime = allow(self, LONGEST_WAIT_SECONDS.inAll);
  while (
    hasTime() &&
    isStanding(self) &&
    !isOnCrumbling(self) &&
    !isSpiked(self.climb.level, solesOf(self))
  ) {
    if (yield* fendOff(self)) continue;
    if (!(isPatient() && isWayBarred(self, to)) && !isGroundMissing(self, to)) return;
    yield STAND;
  }
}

/** It may go over an edge, to a point below. */
export function* walkTo(self: Climber, to: Point, approach: Approach): Act {
  const { knight, level } = self.climb;
  const { decisionTicks } = self.knack;
  const side = sideOf(self, to);
  const seconds = (1.5 * Math.abs(to.x - knight.x)) / WALK_SPEED + SPARE_SECONDS;
  for (let spent = 0; spent < seconds; spent += decisionSeconds(self)) {
    if (Math.abs(to.x - knight.x) > COMMITTED_FROM) yield* bideTime(self, to);
    const gap = (to.x - knight.x) * side;
    const aim = gap < READY_FROM ? approach.aim : POSES.carried;
    const isLevel = Math.abs(solesOf(self).y - to.y) < ARRIVED.up;
    if (!isStanding(self)) {
      yield {
        move: approach.runsOn && gap > COMMITTED_FROM ? side : tiltInFlight(self, to),
        jump: false,
        aim,
      };
    } else if (isSpiked(level, solesOf(self))) {
      return;
    } else if (isLevel && approach.runsOn) {
      // The last stride is drawn out, so that the next decision falls on the mark.
      const ticks = (gap / WALK_SPEED) * TICKS_PER_SECOND;
      if (ticks < decisionTicks / 2) return;
      yield { move: side, jump: false, aim, ticks: ticks < 2 * decisionTicks ? ticks : 0 };
    } else {
      if (isLevel && Math.abs(gap) < ARRIVED.across) return;
      yield { move: tiltOnFoot(self, to.x), jump: false, aim };
    }
  }
}
