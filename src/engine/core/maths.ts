// JavaScript engines disagree in the last bits of Math.sin, Math.atan2 and Math.pow, which would make a
// replay drift between browsers. Arithmetic and Math.sqrt agree everywhere, so these use nothing else.

const HALF_TURN = Math.PI;
const QUARTER_TURN = Math.PI / 2;
const FULL_TURN = Math.PI * 2;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** The item with the lowest cost; the earliest of equals. */
export function least<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const cost = costOf(item);
    if (best === undefined || cost < bestCost) {
      best = item;
      bestCost = cost;
    }
  }
  return best;
}

/**
 * Within 1e-9 of the true sine: a Taylor series, on the angle folded into a quarter turn either side of 0.
 * It ends on a negative term, so that it never exceeds 1.
 */
export function sin(radians: number): number {
  let x = radians - FULL_TURN * Math.round(radians / FULL_TURN);
  if (x > QUARTER_TURN) x = HALF_TURN - x;
  else if (x < -QUARTER_TURN) x = -HALF_TURN - x;
  const s = x * x;
  const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s / 1307674368000));
  return x * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail))));
}

export function cos(radians: number): number {
  return sin(radians + QUARTER_TURN);
}

/** The tangent of half the angle whose tangent is given. */
function halveTangent(tangent: number): number {
  return tangent / (1 + Math.sqrt(1 + tangent * tangent));
}

/** For tangents from 0 to 1. Quartering the angle first makes a short series enough. */
function arctangent(tangent: number): number {
  const x = halveTangent(halveTangent(tangent));
  const s = x * x;
  return 4 * x * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s / 11)))));
}

/** Within 1e-9 of the true angle of (x, y), from -π to π. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  const acute = up <= across ? arctangent(up / across) : QUARTER_TURN - arctangent(across / up);
  const upper = x < 0 ? HALF_TURN - acute : acute;
  return y < 0 ? -upper : upper;
}
