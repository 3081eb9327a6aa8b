import type { Point } from '../../../../engine/arena/geometry.ts';
import { lerp } from '../../../../engine/core/maths.ts';
import type { Atlas } from '../../../../stage/atlas.ts';
import type { Easel } from '../../../../stage/easel.ts';
import type { Climb } from '../../rules/climb-state.ts';
import type { Content } from '../../rules/content-types.ts';
import { METRE } from '../scenery/units.ts';

/** One frame of a climb, as the parts that draw it are given it. They draw in view units. */
export interface Picture {
  content: Content;
  climb: Climb;
  atlas: Atlas;
  /** How far the frame is between the last two ticks. */
  alpha: number;
  nowMs: number;
  /** Behind the actors; among them; and over everything. */
  back: Easel;
  stage: Easel;
  top: Easel;
  /** Whether something within `reach` metres of a point could be seen. */
  shows(point: Point, reach?: number): boolean;
}

export function inView({ x, y }: Point): Point {
  return { x: x * METRE, y: y * METRE };
}

export function betweenTicks(
  alpha: number,
  { x, y, lastX, lastY }: Point & { lastX: number; lastY: number },
): Point {
  return { x: lerp(lastX, x, alpha), y: lerp(lastY, y, alpha) };
}

/** How far a sprite's feet are below its middle, in its own units. */
export const SOLES = 58;

/** Puts a sprite down by its feet. Its stretch keeps its volume. */
export function stand(easel: Easel, name: string, foot: Point, size: number, facing = 1, stretch = 1) {
  const sprite = easel.put(name, foot.x, foot.y - SOLES * size * stretch, size);
  sprite.scale.set((facing * size) / stretch, size * stretch);
  return sprite;
}
