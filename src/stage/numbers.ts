import type { PointData } from 'pixi.js';
import { lerp } from '../engine/core/maths.ts';
import { detail } from '../platform/play/detail.ts';
import type { Easel } from './easel.ts';
import { paintLetters, SIZE_PX } from './letters.ts';
import { Pool } from './pool.ts';
import type { Painter } from './sheet.ts';
import { easeOut } from './timeline.ts';

const LIFE_MS = 600;
const RISE = 36;
/** A number that is this young takes in the next one with its key, and pops again. */
const MERGE_MS = 420;
const MOST_NUMBERS = 24;
/** Of the size. */
const ADVANCE: Record<string, number> = { '1': 0.44, '!': 0.36 };
const USUAL_ADVANCE = 0.6;

/** An atlas that shows numbers needs these. */
export const DIGITS: Record<string, Painter> = Object.fromEntries(
  [...'0123456789+-!'].map((glyph) => [`glyph ${glyph}`, ({ context }) => paintLetters(context, glyph)]),
);

export interface NumberStyle {
  colour: string;
  size: number;
  prefix?: '+' | '-';
  suffix?: '!';
}

const UNSET: NumberStyle = { colour: '', size: 0 };

interface Shown extends PointData {
  key: string;
  amount: number;
  style: NumberStyle;
  ageMs: number;
  poppedAtMs: number;
}

/** Damage and healing, as numbers that pop and rise. Quick ones with one key count up as one. */
export class Numbers {
  readonly #shown = new Pool<Shown>(() => ({
    x: 0,
    y: 0,
    key: '',
    amount: 0,
    style: UNSET,
    ageMs: 0,
    poppedAtMs: 0,
  }));

  /** `place` is asked only if the amount starts a number of its own. */
  add(place: () => PointData, key: string, amount: number, style: NumberStyle): void {
    const recent = this.#shown.findLast((shown) => shown.key === key && shown.ageMs < MERGE_MS);
    if (recent) {
      recent.amount += amount;
      recent.poppedAtMs = recent.ageMs;
      return;
    }
    const oldestKept = this.#shown.size + 1 - detail.of(MOST_NUMBERS);
    if (oldestKept > 0) this.#shown.sweep((_, at) => at >= oldestKept);
    const { x, y } = place();
    Object.assign(this.#shown.take(), { x, y, key, amount, style, ageMs: 0, poppedAtMs: 0 });
  }

  clear(): void {
    this.#shown.clear();
  }

  draw(easel: Easel, elapsedMs: number): void {
    this.#shown.sweep((shown) => {
      if (shown.ageMs - shown.poppedAtMs >= LIFE_MS) return false;
      drawNumber(easel, shown);
      shown.ageMs += elapsedMs;
      return true;
    });
  }
}

/** Digits and signs, centred on the point. */
export function putDigits(
  easel: Easel,
  text: string,
  { x, y }: PointData,
  size: number,
  colour: string,
  alpha = 1,
): void {
  const glyphs = [...text];
  const advances = glyphs.map((glyph) => size * (ADVANCE[glyph] ?? USUAL_ADVANCE));
  let left = x - advances.reduce((width, advance) => width + advance, 0) / 2;
  glyphs.forEach((glyph, index) => {
    const advance = advances[index] ?? 0;
    easel.put(`glyph ${glyph}`, left + advance / 2, y, size / SIZE_PX, alpha, colour);
    left += advance;
  });
}

function drawNumber(easel: Easel, { x, y, amount, style, ageMs, poppedAtMs }: Shown): void {
  const sincePop = (ageMs - poppedAtMs) / LIFE_MS;
  const size = style.size * lerp(1.5, 1, easeOut(Math.min(1, sincePop * 4)));
  const text = `${style.prefix ?? ''}${Math.max(1, Math.round(amount))}${style.suffix ?? ''}`;
  const top = y - RISE * easeOut(Math.min(1, ageMs / LIFE_MS));
  putDigits(easel, text, { x, y: top }, size, style.colour, Math.min(1, (1 - sincePop) * 4));
}
