// What every move needs to know: where the knight is, and how long a decision takes.

import type { Point } from '../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import type { Stream } from '../../../engine/core/random.ts';
import type { Climb } from '../rules/climb-state.ts';
import type { Content } from '../rules/content-types.ts';
import type { LevelData } from '../rules/level-schema.ts';
import { COYOTE_TICKS, KNIGHT_HALF_HEIGHT } from '../rules/tuning.ts';
import type { Knack, Stroke } from './hands.ts';

export type Waypoint = LevelData['route'][number];

export interface Climber {
  content: Content;
  /** It is live, so after each stroke it shows what came of that stroke. */
  climb: Climb;
  knack: Knack;
  stream: Stream;
}

/** A feedback controller: it looks, yields a stroke, and looks again. */
export type Act<Result = void> = Generator<Stroke, Result>;

/** Where the pointer rests, from the knight's centre. */
export const POSES = {
  carried: { x: 0, y: -0.7 },
  /** Ready to be flicked down. */
  crouched: { x: 0, y: 0.35 },
  raised: { x: 0, y: -2.4 },
};

export const STAND: Stroke = { move: 0, jump: false, aim: POSES.carried };

/** Faster than this up or down, on the hammer, he is not resting on it. */
const RESTING_RISE = 2;

export function solesOf({ climb: { knight } }: Climber): Point {
  return { x: knight.x, y: knight.y + KNIGHT_HALF_HEIGHT };
}

/** On his feet, or at rest on his hammer. */
export function isStanding({ climb: { knight } }: Climber): boolean {
  return (
    knight.footing === 'ground' || (knight.coyoteTicks > COYOTE_TICKS && Math.abs(knight.vy) < RESTING_RISE)
  );
}

/** Which way a point lies: -1 or 1. */
export function sideOf({ climb: { knight } }: Climber, { x }: Point): number {
  return x < knight.x ? -1 : 1;
}

/** A pointer's place that is given for one who faces right, for one who faces `side`. */
export function facing(side: number, { x, y }: Point): Point {
  return { x: x * side, y };
}

export function decisionSeconds({ knack }: Climber): number {
  return knack.decisionTicks / TICKS_PER_SECOND;
}

/** Gives a test of whether there is still time. Every act has one, so none goes on for ever. */
export function allow({ climb: { arena } }: Climber, seconds: number): () => boolean {
  const deadline = arena.tick + seconds * TICKS_PER_SECOND;
  return () => arena.tick < deadline;
}
