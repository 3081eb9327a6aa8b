// Off the route: finding the way back to it, over whatever lies between.

import { distance, type Point } from '../../../engine/arena/geometry.ts';
import { least, sum } from '../../../engine/core/maths.ts';
import { rollPercent } from '../../../engine/core/random.ts';
import { footOf } from '../rules/shapes.ts';
import { solidsOf } from '../rules/shifting-ground.ts';
import {
  type Act,
  allow,
  type Climber,
  isStanding,
  POSES,
  STAND,
  sideOf,
  solesOf,
  type Waypoint,
} from './climber.ts';
import { fendOff } from './fighting.ts';
import { hookTo } from './hooking.ts';
import { jumpTo, pogoTo, vaultTo } from './leaps.ts';
import { groundAt, groundBetween, hasHeadroom, isSpiked, WALKED_RISE } from './lie-of-the-land.ts';
import { alight } from './steering.ts';

/** The walls that he takes on with each move. */
const TALLEST = { walk: 0.65, jump: 1.3, vault: 3.7, hook: 5.6 };
const LOOK = { nearest: 1.2, stride: 0.5, furthest: 40 };
/** He lands this far past the first firm ground. */
const FOOTHOLD = 0.8;
/** Held up by something that he has not seen, he tries a jump this often. */
const HELD_UP = { speed: 0.1, jumpPercent: 30 };
/** In metres of walking: what a metre of wall and a stride of spikes cost, and what each waypoint gained is worth. */
const COSTS = { wall: 3, spikes: 1, waypoint: 3 };
/** He looks round again after this long. */
const PERSISTENCE_SECONDS = { withWay: 12, without: 1 };
/** Under a roof this near to his centre the hammer is no use, so he walks out, through spikes if need be. */
const LOW_ROOF = 2.6;
const SAME_FLOOR = 1;

/** The next ground ahead that is fit to stand on, past any spikes or chasm. */
function nextFoothold(self: Climber, side: number): Point | undefined {
  const { x, y } = solesOf(self);
  const solids = solidsOf(self.climb);
  for (let along = LOOK.nearest; along < LOOK.furthest; along += LOOK.stride) {
    const ground = groundAt(solids, { x: x + side * along, y }, TALLEST.hook);
    if (ground && !isSpiked(self.climb.level, ground)) return ground;
  }
  return undefined;
}

/** One step or one move toward a point. */
function* scramble(self: Climber, toward: Point): Act {
  const soles = solesOf(self);
  const side = sideOf(self, toward);
  const ground = nextFoothold(self, side) ?? toward;
  const rise = soles.y - ground.y;
  const landing = { x: ground.x + side * FOOTHOLD, y: ground.y };
  const isCutOff = Math.abs(ground.x - soles.x) > LOOK.nearest + LOOK.stride / 2;
  if (!hasHeadroom(solidsOf(self.climb), self.climb.knight, LOW_ROOF)) {
    yield { move: side, jump: rise > TALLEST.walk, aim: POSES.carried };
    yield { ...STAND, move: side };
  } else if (isCutOff || isSpiked(self.climb.level, soles)) {
    yield* pogoTo(self, landing);
  } else if (rise > TALLEST.vault) {
    yield* hookTo(self, landing);
  } else if (rise > TALLEST.walk) {
    yield* rise > TALLEST.jump ? vaultTo(self, landing) : jumpTo(self, landing);
  } else if (!(yield* fendOff(self))) {
    const jump =
      Math.abs(self.climb.knight.vx) < HELD_UP.speed && rollPercent(self.stream, HELD_UP.jumpPercent);
    yield { move: side, jump, aim: POSES.carried };
  }
}

export function canWalkTo(self: Climber, to: Point): boolean {
  const soles = solesOf(self);
  if (!isStanding(self) || Math.abs(soles.y - to.y) > 2 * SAME_FLOOR) return false;
  const way = groundBetween(solidsOf(self.climb), soles, to, 0);
  return way !== undefined && !way.some((ground) => isSpiked(self.climb.level, ground));
}

/** It is infinite unless solid rock leads there. */
function costOf(self: Climber, to: Point): number {
  const { level } = self.climb;
  const soles = solesOf(self);
  const way = distance(soles, to) < LOOK.furthest && groundBetween(level.solids, soles, to, TALLEST.vault);
  if (!way) return Number.POSITIVE_INFINITY;
  const steps = way.map(({ y }, at) => Math.abs((way[at - 1]?.y ?? y) - y));
  const walls = sum(steps, (step) => (step > WALKED_RISE ? step : 0));
  const spikes = way.filter((ground) => isSpiked(level, ground)).length;
  return Math.abs(to.x - soles.x) + walls * COSTS.wall + spikes * COSTS.spikes;
}

/**
 * Makes for the best of some waypoints, and returns its place among them once he can walk to it. While the ground
 * leads to none, he heads for the last, and with none at all for the goal.
 */
export function* rejoin(self: Climber, waypoints: readonly Waypoint[]): Act<number> {
  while (true) {
    yield* alight(self, solesOf(self));
    const choices = waypoints.map((at, index) => ({
      at,
      index,
      cost: costOf(self, at) - index * COSTS.waypoint,
    }));
    const best = least(
      choices.filter(({ cost }) => Number.isFinite(cost)),
      ({ cost }) => cost,
    );
    const toward = best?.at ?? waypoints.at(-1) ?? footOf(self.climb.level.goal);
    const hasTime = allow(self, best ? PERSISTENCE_SECONDS.withWay : PERSISTENCE_SECONDS.without);
    do {
      const isLevel = Math.abs(solesOf(self).y - toward.y) < SAME_FLOOR;
      if (best && isLevel && canWalkTo(self, toward)) return best.index;
      yield* isStanding(self) ? scramble(self, toward) : alight(self, toward);
      if (!isStanding(self)) yield STAND;
    } while (hasTime() && Math.abs(toward.x - self.climb.knight.x) > LOOK.nearest);
  }
}
