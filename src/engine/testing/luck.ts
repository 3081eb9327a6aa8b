// Loaded dice. Rolling one of these streams does not advance it, so a roll cannot change the next.

import { openStream, rollFraction, type Stream } from '../core/random.ts';

/** Every roll gives the same, until `source` itself is advanced. */
export function heldStill(source: Stream): Stream {
  return new Proxy(source, { set: () => true });
}

/** Every roll is within a hundredth of a percent above this one: a chance over it always comes up. */
export function alwaysRolling(percent: number): Stream {
  const source = openStream('loaded', 'luck');
  const held = heldStill(source);
  const isWanted = (roll: number) => roll >= percent && roll < percent + 0.01;
  while (!isWanted(rollFraction(held) * 100)) rollFraction(source);
  return held;
}

/** No chance short of a certainty comes up. */
export const NO_LUCK = alwaysRolling(99.99);
