import type { Point } from './geometry.ts';
import type { Body, Cue, Happening, Origin, World } from './state.ts';

const NO_TAGS: readonly string[] = [];

export function happening(
  { x, y }: Point,
  tags = NO_TAGS,
  other?: Body,
  amount = 0,
  critical = false,
): Happening {
  return { x, y, other, tags, amount, critical };
}

export function cueFor(
  world: World,
  origin: Origin,
  self: Body | undefined,
  event: Happening,
  holder?: Cue['holder'],
): Cue {
  return { world, origin, rank: origin.rank, self, holder, event, act: undefined, flight: undefined };
}
