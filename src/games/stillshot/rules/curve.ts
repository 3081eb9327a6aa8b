// Levels that each take a step more than the last.

import type { Curve } from './content-types.ts';

/** From this level to the next. */
export function priceOfLevel({ first, step }: Curve, level: number): number {
  return first + step * (level - 1);
}

export interface Standing {
  level: number;
  /** Toward the next level, and what that takes. At the highest level the two are equal. */
  earned: number;
  needed: number;
}

const HIGHEST_LEVEL = 999;

export function standingOn(curve: Curve, experience: number, most = HIGHEST_LEVEL): Standing {
  let level = 1;
  let earned = experience;
  for (; level < most && earned >= priceOfLevel(curve, level); level++) earned -= priceOfLevel(curve, level);
  const needed = priceOfLevel(curve, level);
  return { level, earned: level < most ? earned : needed, needed };
}
