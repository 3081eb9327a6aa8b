// The scene that both engines play.

import { FULL_TURN } from '../../src/engine/arena/geometry.ts';
import { TILE } from '../../src/engine/arena/terrain.ts';
import { lerp } from '../../src/engine/core/maths.ts';
import { rollFraction, type Stream } from '../../src/engine/core/random.ts';

/** The whole tiles that fit in 1920×1080. */
export const COLUMNS = 40;
export const ROWS = 22;
export const WIDTH = COLUMNS * TILE;
export const HEIGHT = ROWS * TILE;

/** Speeds are in units a second. */
export const SHOT = { radius: 4, slowest: 200, fastest: 600 };
export const ENEMY = { radius: 16, slowest: 40, fastest: 120 };
export const ENEMY_COUNT = 300;

export interface Contender {
  /** The benchmark's own work for the next tick, which is off the clock. */
  prepare?(): void;
  step(): void;
  /** Hits or overlaps so far. */
  readonly hits: number;
}

/** A random place, heading and speed. */
export function anyStart(stream: Stream, { radius, slowest, fastest }: typeof SHOT) {
  return {
    x: lerp(radius, WIDTH - radius, rollFraction(stream)),
    y: lerp(radius, HEIGHT - radius, rollFraction(stream)),
    angle: FULL_TURN * rollFraction(stream),
    speed: lerp(slowest, fastest, rollFraction(stream)),
  };
}
