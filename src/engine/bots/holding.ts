import type { Pad } from '../core/game.ts';

/** A pad, and how long it is held. */
export interface Decision {
  pad: Pad;
  ticks: number;
}

/** Asks for a decision only once the last has been held for its time. Call it once a tick. */
export function holding<Seen>(decide: (seen: Seen) => Decision): (seen: Seen) => Pad {
  let pad: Pad = [];
  let ticksLeft = 0;
  return (seen) => {
    if (ticksLeft <= 0) ({ pad, ticks: ticksLeft } = decide(seen));
    ticksLeft--;
    return pad;
  };
}
