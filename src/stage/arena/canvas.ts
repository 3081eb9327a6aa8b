import type { Point } from '../../engine/arena/geometry.ts';
import type { Arena, Body } from '../../engine/arena/state.ts';
import { lerp } from '../../engine/core/maths.ts';
import type { Easel } from '../easel.ts';
import type { Looks } from './looks.ts';

/** One frame of an arena, as the parts that draw it are given it. */
export interface Canvas {
  arena: Arena;
  looks: Looks;
  /** How far the frame is between the last two ticks. */
  alpha: number;
  nowMs: number;
  elapsedMs: number;
  /** Under the actors; over them; and over the effects too. */
  floor: Easel;
  air: Easel;
  top: Easel;
}

export function between({ alpha }: Pick<Canvas, 'alpha'>, { x, y, lastX, lastY }: Body): Point {
  return { x: lerp(lastX, x, alpha), y: lerp(lastY, y, alpha) };
}

export function along({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

export function drawBadge(easel: Easel, glyph: string, colour: string, { x, y }: Point, alpha = 1): void {
  easel.put('badge', x, y, 0.17, alpha, colour);
  easel.put(glyph, x, y, 0.135, alpha);
}
