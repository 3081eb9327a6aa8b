import { distance, type Point } from '../engine/arena/geometry.ts';
import { lerp } from '../engine/core/maths.ts';
import { detail } from '../platform/play/detail.ts';
import { CREAM } from './colours.ts';
import type { Easel } from './easel.ts';

const RIBBON_MS = 190;
/** Each is dozens of sprites, so there is room for only so many at a time. */
const MOST_RIBBONS = 28;
const RIBBON_PIECE = 20;
const MOST_RIBBON_PIECES = 6;
const CORE_SHARE = 0.35;

interface Knot extends Point {
  atMs: number;
}

/** In short pieces, each narrower than the next, so that it tapers however few frames gave it knots. */
function drawRibbon(air: Easel, knots: readonly Knot[], nowMs: number, width: number, colour: string): void {
  const oldestMs = knots[0]?.atMs ?? nowMs;
  knots.forEach((knot, index) => {
    const before = knots[index - 1] ?? knot;
    const pieces = Math.min(MOST_RIBBON_PIECES, Math.ceil(distance(before, knot) / RIBBON_PIECE));
    const at = (piece: number) => ({
      x: lerp(before.x, knot.x, piece / pieces),
      y: lerp(before.y, knot.y, piece / pieces),
    });
    for (let piece = 0; piece < pieces; piece++) {
      const fresh = (lerp(before.atMs, knot.atMs, (piece + 0.5) / pieces) - oldestMs) / (nowMs - oldestMs);
      air.span('block', at(piece), at(piece + 1), width * fresh, Math.min(0.85, fresh * 2), colour);
    }
  });
}

/** The recent paths of things that fly, by their ids. A ribbon outlives its thing, and fades. */
export class Ribbons {
  readonly #ribbons = new Map<number, { colour: string; width: number; knots: Knot[] }>();

  has(id: number): boolean {
    return this.#ribbons.has(id);
  }

  hasRoomFor(id: number): boolean {
    return this.has(id) || this.#ribbons.size < detail.of(MOST_RIBBONS);
  }

  extend(id: number, { x, y }: Point, atMs: number, width: number, colour: string): void {
    const ribbon = this.#ribbons.get(id) ?? { colour, width, knots: [] };
    ribbon.knots.push({ x, y, atMs });
    this.#ribbons.set(id, ribbon);
  }

  clear(): void {
    this.#ribbons.clear();
  }

  draw(air: Easel, nowMs: number): void {
    for (const [id, ribbon] of this.#ribbons) {
      ribbon.knots = ribbon.knots.filter(({ atMs }) => nowMs - atMs < RIBBON_MS);
      if (ribbon.knots.length === 0) this.#ribbons.delete(id);
      drawRibbon(air, ribbon.knots, nowMs, ribbon.width, ribbon.colour);
      drawRibbon(air, ribbon.knots, nowMs, ribbon.width * CORE_SHARE, CREAM);
    }
  }
}
