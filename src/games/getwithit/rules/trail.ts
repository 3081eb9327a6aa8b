// Where the knight and his hammer have been, as whole numbers, four for every few ticks.

import { distance, type Point } from '../../../engine/arena/geometry.ts';
import { lerp } from '../../../engine/core/maths.ts';
import type { Climb } from './climb-state.ts';
import type { Lap } from './state.ts';
import { TRAIL } from './tuning.ts';

const NUMBERS_A_SAMPLE = 4;
/** Nothing moves this far between samples, but by going back to a checkpoint. */
const LEAP = 4;

export interface Sighting extends Point {
  head: Point;
}

export function extendTrail({ ticks, trail }: Lap, { knight, hammer }: Climb): void {
  if (ticks % TRAIL.everyTicks !== 0 || ticks > TRAIL.longestTicks) return;
  const sample = [knight.x, knight.y, hammer.x - knight.x, hammer.y - knight.y];
  trail.push(...sample.map((metres) => Math.round(metres * TRAIL.stepsAMetre) + 0));
}

function sampleOf(trail: readonly number[], index: number): Sighting {
  const [x = 0, y = 0, headX = 0, headY = 0] = trail
    .slice(index * NUMBERS_A_SAMPLE, (index + 1) * NUMBERS_A_SAMPLE)
    .map((steps) => steps / TRAIL.stepsAMetre);
  return { x, y, head: { x: x + headX, y: y + headY } };
}

/** At a tick of the lap, which may have a fraction. Past the trail's end there is nothing to see. */
export function sightingAt(trail: readonly number[], tick: number): Sighting | undefined {
  const place = Math.max(0, tick) / TRAIL.everyTicks;
  const index = Math.floor(place);
  if ((index + 2) * NUMBERS_A_SAMPLE > trail.length) return undefined;
  const [from, to] = [sampleOf(trail, index), sampleOf(trail, index + 1)];
  const share = distance(from, to) > LEAP ? 0 : place - index;
  const between = (a: Point, b: Point) => ({ x: lerp(a.x, b.x, share), y: lerp(a.y, b.y, share) });
  return { ...between(from, to), head: between(from.head, to.head) };
}
