// Waiting for moving ground, boarding it, and being carried.

import { distance, isWithin, type Point } from '../../../engine/arena/geometry.ts';
import { least } from '../../../engine/core/maths.ts';
import { type Mover, moverAt } from '../rules/movers.ts';
import { type Act, allow, type Climber, isStanding, STAND, solesOf } from './climber.ts';
import { fendOff } from './fighting.ts';
import { jumpTo } from './leaps.ts';
import { tiltOnFoot } from './steering.ts';

const JUMP_TICKS = 40;
/** He boards when the near end of the deck will be within these distances of him as he lands. */
const BOARDING = { across: 2.8, up: 0.8, down: 1.5 };
/** He is aboard while his soles are this near to the deck. */
const ABOARD = { across: 0.2, up: 0.6 };
/** He stands this far in from an end. */
const BERTH = 0.9;
/** He gets off when the deck is this near to its stop. */
const DOCKED = 0.5;

/** The middle of its top, some ticks from now. */
function deckOf({ climb }: Climber, mover: Mover, ticks = 0): Point {
  const { x, y, height } = moverAt(mover, climb.arena.tick + ticks);
  return { x, y: y - height / 2 };
}

export function moverUnder(self: Climber): Mover | undefined {
  const soles = solesOf(self);
  return self.climb.level.movers.find((mover) => {
    const { x, y } = deckOf(self, mover);
    return Math.abs(soles.x - x) < mover.width / 2 + ABOARD.across && Math.abs(soles.y - y) < ABOARD.up;
  });
}

function moverStoppingAt({ climb }: Climber, stop: Point): Mover | undefined {
  return least(climb.level.movers, ({ x, y, travel }) =>
    Math.min(distance(stop, { x, y }), distance(stop, { x: x + travel.x, y: y + travel.y })),
  );
}

/** The place to stand at the end that is nearer to a point. */
function berthOn(self: Climber, mover: Mover, near: Point, ticks = 0): Point {
  const { x, y } = deckOf(self, mover, ticks);
  return { x: x + Math.sign(near.x - x) * Math.max(0, mover.width / 2 - BERTH), y };
}

function* standAboard(self: Climber, mover: Mover, onward: Point): Act {
  if (!(yield* fendOff(self))) yield { ...STAND, move: tiltOnFoot(self, berthOn(self, mover, onward).x) };
}

function canBoard(self: Climber, mover: Mover): boolean {
  const soles = solesOf(self);
  return [JUMP_TICKS / 2, JUMP_TICKS].every((ticks) => {
    const { x, y } = deckOf(self, mover, ticks);
    const rise = soles.y - y;
    return (
      Math.abs(x - soles.x) - mover.width / 2 < BOARDING.across && rise < BOARDING.up && -rise < BOARDING.down
    );
  });
}

/** Returns whether he was carried to the stop. */
export function* rideTo(self: Climber, stop: Point, onward: Point): Act<boolean> {
  const mover = moverStoppingAt(self, stop);
  if (!mover) return false;
  const hasTime = allow(self, 3 * mover.seconds);
  while (moverUnder(self) !== mover && !canBoard(self, mover)) {
    if (!hasTime() || !isStanding(self)) return false;
    const last = moverUnder(self);
    if (last) yield* standAboard(self, last, stop);
    else if (!(yield* fendOff(self))) yield STAND;
  }
  if (moverUnder(self) !== mover) yield* jumpTo(self, berthOn(self, mover, solesOf(self), JUMP_TICKS));
  while (hasTime()) {
    if (isStanding(self) && moverUnder(self) !== mover) return false;
    if (isStanding(self) && isWithin(deckOf(self, mover), stop, DOCKED)) return true;
    yield* standAboard(self, mover, onward);
  }
  return false;
}
