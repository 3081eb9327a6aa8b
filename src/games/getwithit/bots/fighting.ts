// Swinging at what comes near, and keeping out of a demon's way.

import { livingEnemies } from '../../../engine/arena/bodies.ts';
import { distance, type Point } from '../../../engine/arena/geometry.ts';
import type { Body } from '../../../engine/arena/state.ts';
import { clamp, least, lerp } from '../../../engine/core/maths.ts';
import { circleOf } from '../rules/foes.ts';
import { toMetres } from '../rules/level.ts';
import { BLOW_MARGIN, REACH } from '../rules/tuning.ts';
import { type Act, type Climber, decisionSeconds, facing, isStanding, STAND, sideOf } from './climber.ts';

/** A walker further above or below him than this is on another floor. */
const SAME_FLOOR = 1.4;
const CHOP_TICKS = 9;
const WIND_UP = { above: { x: 0.5, y: -2.4 }, behind: { x: -2.3, y: -0.5 } };
/** As he winds up, he means to get a walker this far inside his reach. */
const STEP_IN = 0.6;
/** He winds up for a foe that is this far beyond his reach. */
const WARNING = 0.8;
/** A demon's path is given this much room. */
const BERTH = 1.7;
const LOOK_AHEAD = 5;
const SHARES = [0, 0.25, 0.5, 0.75, 1];

function flies({ content }: Climber, foe: Body): boolean {
  return content.enemies.find(foe.type.id)?.gait === 'patrols';
}

/** From the edge of his reach to the edge of the foe. */
function gapTo(self: Climber, foe: Body): number {
  const { knight } = self.climb;
  const circle = circleOf(self.climb, foe);
  if (!flies(self, foe) && Math.abs(circle.y - knight.y) > SAME_FLOOR) return Number.POSITIVE_INFINITY;
  return distance(knight, circle) - circle.radius - REACH.max;
}

/** One swing, if a foe is near enough for it. Returns whether there was. */
export function* fendOff(self: Climber): Act<boolean> {
  const { knight, arena } = self.climb;
  const foe = least(livingEnemies(arena), (one) => gapTo(self, one));
  if (!foe || !isStanding(self)) return false;
  const side = sideOf(self, circleOf(self.climb, foe));
  const closing = Math.max(0, knight.vx * side) * decisionSeconds(self);
  if (gapTo(self, foe) - closing > (flies(self, foe) ? 0 : WARNING)) return false;

  const isOverhead = circleOf(self.climb, foe).y < knight.y - SAME_FLOOR;
  const move = flies(self, foe) ? 0 : side * clamp(gapTo(self, foe) + STEP_IN, 0, STEP_IN);
  yield {
    move,
    jump: false,
    aim: facing(side, isOverhead ? WIND_UP.behind : WIND_UP.above),
    ticks: CHOP_TICKS,
  };
  if (gapTo(self, foe) > BLOW_MARGIN) return true;
  const { x, y } = circleOf(self.climb, foe);
  yield { move: 0, jump: false, aim: { x: x - knight.x, y: y - knight.y }, ticks: CHOP_TICKS };
  return true;
}

/** Keeps just within reach of a boss, and swings at it, for as long as he keeps his footing. Returns whether there was one. */
export function* duel(self: Climber): Act<boolean> {
  const { knight, arena } = self.climb;
  const boss = livingEnemies(arena).find(({ type }) => type.boss);
  const floor = knight.y + SAME_FLOOR;
  while (boss && boss.health > 0 && knight.y < floor) {
    if (yield* fendOff(self)) continue;
    const circle = circleOf(self.climb, boss);
    yield { ...STAND, move: Math.abs(circle.x - knight.x) > REACH.max ? sideOf(self, circle) : 0 };
  }
  return boss !== undefined;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** Whether a demon is on the next few metres of his way, or is looking that way. */
export function isWayBarred(self: Climber, to: Point): boolean {
  const { knight, level, arena } = self.climb;
  const end = between(
    knight,
    { x: to.x, y: to.y - 1 },
    Math.min(1, LOOK_AHEAD / (distance(knight, to) || 1)),
  );
  return livingEnemies(arena).some((foe) => {
    if (!flies(self, foe)) return false;
    const [now, next] = [circleOf(self.climb, foe), toMetres(level, { x: foe.aimX, y: foe.aimY })];
    if (distance(now, knight) > 3 * LOOK_AHEAD) return false;
    return SHARES.some((his) =>
      SHARES.some((its) => distance(between(knight, end, his), between(now, next, its)) < BERTH),
    );
  });
}
