import { clamp } from '../../engine/core/maths.ts';

/** A frame that takes longer than this has missed a refresh of any display of 50 Hz or more. */
const LATE_MS = 25;
export const LEAST_DETAIL = 0.25;
/** How long frames must be late to lose all that can be lost, and on time to win it back. */
const FALL_MS = 1500;
const RISE_MS = 8000;
/** One stall, as when a room is painted, counts for no more than this. */
const LONGEST_COUNTED_MS = 50;

/** How much decoration the device can keep up with. Only views read it, so it never touches the rules. */
export class Detail {
  /** From `LEAST_DETAIL` to 1. */
  share = 1;

  noteFrame(realElapsedMs: number): void {
    const ms = Math.min(realElapsedMs, LONGEST_COUNTED_MS);
    const change = ms > LATE_MS ? -ms / FALL_MS : ms / RISE_MS;
    this.share = clamp(this.share + change * (1 - LEAST_DETAIL), LEAST_DETAIL, 1);
  }

  /** How many of something to allow, of `most`. */
  of(most: number): number {
    return Math.ceil(most * this.share);
  }
}

export const detail = new Detail();
