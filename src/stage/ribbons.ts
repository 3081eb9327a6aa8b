import { distance, type Point } from '../engine/arena/geometry.ts';
import { lerp } from '../engine/core/maths.ts';
import { detail } from '../platform/play/detail.ts';
import { CREAM } from './colours.ts';
import type { Easel } from './easel.ts';

const RIBBON_MS = 190;
/** Each is dozens of sprites, so there is room for only so many at a time. */
const MOST_RIBBONS = 28;
const RIBBON_PIECE = 20;
/** Past this many, they share the same number of pieces. In such a crowd nobody sees the coarser taper. */
const FINE_RIBBONS = 7;
const MOST_RIBBON_PIECES = 6;
const CORE_SHARE = 0.35;

interface Knot extends Point {
  atMs: number;
}

interface Ribbon {
  colour: string;
  width: number;
  knots: Knot[];
}

/** In pieces of about this length, each narrower than the next, so that it tapers however few frames gave it knots. */
function drawRibbon(air: Easel, { knots, width, colour }: Ribbon, nowMs: number, pieceLength: number): void {
  const [oldest] = knots;
  if (!oldest) return;
  const oldestMs = oldest.atMs;
  let from: Knot = oldest;
  for (const knot of knots) {
    const length = distance(from, knot);
    if (length < pieceLength / 2 && knot !== knots.at(-1)) continue;
    const before = from;
    const pieces = Math.min(MOST_RIBBON_PIECES, Math.ceil(length / pieceLength));
    for (let piece = 1; piece <= pieces; piece++) {
      const share = piece / pieces;
      const to = {
        x: lerp(before.x, knot.x, share),
        y: lerp(before.y, knot.y, share),
        atMs: lerp(before.atMs, knot.atMs, share),
      };
      const fresh = ((from.atMs + to.atMs) / 2 - oldestMs) / (nowMs - oldestMs);
      const alpha = Math.min(0.85, fresh * 2);
      air.span('block', from, to, width * fresh, alpha, colour);
      air.span('block', from, to, width * fresh * CORE_SHARE, alpha, CREAM);
      from = to;
    }
  }
}

/** The recent paths of things that fly, by their ids. A ribbon outlives its thing, and fades. */
export class Ribbons {
  readonly #ribbons = new Map<number, Ribbon>();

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
    const pieceLength = RIBBON_PIECE * Math.max(1, this.#ribbons.size / FINE_RIBBONS);
    for (const [id, ribbon] of this.#ribbons) {
      ribbon.knots = ribbon.knots.filter(({ atMs }) => nowMs - atMs < RIBBON_MS);
      if (ribbon.knots.length === 0) this.#ribbons.delete(id);
      drawRibbon(air, ribbon, nowMs, pieceLength);
    }
  }
}
