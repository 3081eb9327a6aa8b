// A bot's hands: they turn each decision into pads, as slowly and as shakily as their owner would.

import type { Point } from '../../../engine/arena/geometry.ts';
import { EXPERT, NOVICE } from '../../../engine/bots/skill.ts';
import { type Pad, ticksIn } from '../../../engine/core/game.ts';
import { lerp } from '../../../engine/core/maths.ts';
import { rollFraction, type Stream } from '../../../engine/core/random.ts';
import { type Intent, padFor } from '../rules/pad.ts';

export interface Knack {
  decisionTicks: number;
  /** The pointer takes this long to get where it is sent. It is never longer than a decision. */
  strokeTicks: number;
  /** The most by which it misses, each way, in metres: afresh for each stroke, and alike for a whole climb. */
  shake: number;
  offset: number;
  /** The most by which a take-off is misjudged, in metres. */
  misstep: number;
  /** The longest pause before a move with the hammer. */
  hesitationTicks: number;
}

export const KNACKS = {
  expert: {
    decisionTicks: EXPERT.decisionTicks,
    strokeTicks: 5,
    shake: 0.1,
    offset: 0,
    misstep: 0.1,
    hesitationTicks: 0,
  },
  novice: {
    decisionTicks: NOVICE.decisionTicks,
    strokeTicks: 11,
    shake: 0.35,
    offset: 0.15,
    misstep: 0.35,
    hesitationTicks: ticksIn(1.2),
  },
} satisfies Record<string, Knack>;

/** One decision. It lasts for `ticks`, or for as long as deciding takes if that is longer. */
export interface Stroke extends Intent {
  ticks?: number;
}

export function rollError(stream: Stream, most: number): number {
  return (rollFraction(stream) * 2 - 1) * most;
}

/** A pad for each tick. The next stroke is asked for only when the last has played out. */
export function* padsOf(strokes: Iterable<Stroke>, knack: Knack, stream: Stream): Generator<Pad, void> {
  const offset = { x: rollError(stream, knack.offset), y: rollError(stream, knack.offset) };
  let pointer: Point = { x: 0, y: -1 };
  for (const { move, jump, aim, ticks = 0 } of strokes) {
    const from = pointer;
    pointer = {
      x: aim.x + offset.x + rollError(stream, knack.shake),
      y: aim.y + offset.y + rollError(stream, knack.shake),
    };
    for (let tick = 1; tick <= Math.max(knack.decisionTicks, Math.round(ticks)); tick++) {
      const share = Math.min(1, tick / knack.strokeTicks);
      yield padFor({
        move,
        jump,
        aim: { x: lerp(from.x, pointer.x, share), y: lerp(from.y, pointer.y, share) },
      });
    }
  }
}
