// While a move is being taught, a mouse or a stick acts it out round the knight.

import type { Point } from '../../../../engine/arena/geometry.ts';
import { clamp, lerp } from '../../../../engine/core/maths.ts';
import { input } from '../../../../platform/input/input.ts';
import { CREAM } from '../../../../stage/colours.ts';
import { inView, type Picture } from './frame.ts';

interface Gesture {
  /** From the knight, in metres, for one who faces right. */
  path: readonly (readonly [x: number, y: number])[];
  ms: number;
}

const GESTURES: Record<string, Gesture> = {
  swing: {
    path: [
      [-0.6, -2.2],
      [0.9, -2.1],
      [1.9, -1.3],
      [2.3, 0],
    ],
    ms: 320,
  },
  vault: {
    path: [
      [0, -1.8],
      [0, 2.2],
    ],
    ms: 260,
  },
  hook: {
    path: [
      [0.1, -2.3],
      [1.1, -2],
      [1.1, 0.8],
      [-0.6, 1.2],
    ],
    ms: 1100,
  },
  push: {
    path: [
      [0.5, 0],
      [1.7, 1.9],
    ],
    ms: 220,
  },
  pogo: {
    path: [
      [0, 0.8],
      [0, 2.2],
    ],
    ms: 400,
  },
};
/** It waits at each end, so that it can be seen where it starts and where it stops. */
const REST_MS = 650;
const DOTS = 12;

function pointOn({ path }: Gesture, share: number): Point {
  const place = share * (path.length - 1);
  const [fromX, fromY] = path[Math.floor(place)] ?? [0, 0];
  const [toX, toY] = path[Math.ceil(place)] ?? [0, 0];
  return { x: lerp(fromX, toX, place % 1), y: lerp(fromY, toY, place % 1) };
}

export function drawDemonstration(
  { top, nowMs }: Picture,
  lesson: string,
  knight: Point,
  facing: number,
): void {
  const gesture = GESTURES[lesson];
  if (!gesture) return;
  const placeAt = (share: number) => {
    const { x, y } = pointOn(gesture, share);
    return inView({ x: knight.x + x * facing, y: knight.y + y });
  };
  const share = clamp(((nowMs % (gesture.ms + 2 * REST_MS)) - REST_MS) / gesture.ms, 0, 1);
  for (let dot = 0; dot <= DOTS; dot++) {
    const { x, y } = placeAt(dot / DOTS);
    top.put('twinkle', x, y, 0.09, dot / DOTS <= share ? 0.9 : 0.35, CREAM);
  }
  const { x, y } = placeAt(share);
  top.put(input.lastUsed.peek() === 'keys' ? 'mouse' : 'stick', x, y, 0.36, 0.9);
}
