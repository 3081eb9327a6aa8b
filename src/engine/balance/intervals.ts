// 95% intervals.

import { sum } from '../core/maths.ts';

export const Z_95 = 1.959964;
/** Student's t for one to four degrees of freedom, where the series below is poor. */
const T_95 = [12.706, 4.303, 3.182, 2.776];

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export function around(value: number, margin: number): Estimate {
  return { value, low: value - margin, high: value + margin };
}

/** Whether the interval leaves out zero. */
export function isClear({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

/** A share, from 0 to 1, by Wilson's method. There is none of no trials. */
export function shareOf(hits: number, trials: number): Estimate | null {
  if (trials === 0) return null;
  const value = hits / trials;
  const pull = (Z_95 * Z_95) / trials;
  const centre = (value + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * (value * (1 - value) + pull / 4)) / (1 + pull);
  return { value, low: hits === 0 ? 0 : centre - margin, high: hits === trials ? 1 : centre + margin };
}

/** By Fisher's series in the reciprocal of the degrees of freedom. */
function studentsT(freedom: number): number {
  return T_95[freedom - 1] ?? Z_95 + (2.3723 + (2.8225 + 2.5558 / freedom) / freedom) / freedom;
}

/** One value has no spread to judge by, and so gives none. */
export function meanOf(values: readonly number[]): Estimate | null {
  const count = values.length;
  if (count < 2) return null;
  const mean = sum(values, (value) => value) / count;
  const variance = sum(values, (value) => (value - mean) * (value - mean)) / (count - 1);
  return around(mean, studentsT(count - 1) * Math.sqrt(variance / count));
}

/**
 * The change in a share between paired trials, of which `gained` turned to hits and `lost` to misses.
 * Bonett and Price's method adds one of each, so that a few pairs which agree do not pass for certainty.
 */
export function changeOfShare(gained: number, lost: number, pairs: number): Estimate {
  const [up, down] = [(gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)];
  const centre = up - down;
  const margin = Z_95 * Math.sqrt((up + down - centre * centre) / (pairs + 2));
  const value = (gained - lost) / pairs;
  return { value, low: Math.max(-1, centre - margin), high: Math.min(1, centre + margin) };
}
