// Finding and naming places on a reel.

import { TICKS_PER_SECOND } from '../../engine/core/game.ts';
import type { Mark } from '../../engine/runs/marks.ts';
import type { Card } from '../../ui/cabinet.ts';
import { clockOf } from '../../ui/wording.ts';

/** In inputs: how far an arrow key goes, and how long a pick is told of. */
export function strideOf({ isTurnBased }: Pick<Card, 'isTurnBased'>): number {
  return isTurnBased ? 1 : 3 * TICKS_PER_SECOND;
}

export function timeOf({ isTurnBased }: Pick<Card, 'isTurnBased'>, tick: number): string {
  return isTurnBased ? `${tick}` : clockOf(tick);
}

export function roomAt(marks: readonly Mark[], place: number): number | undefined {
  const mark = marks.findLast(({ kind, at }) => kind === 'room' && at <= place);
  return mark?.kind === 'room' ? mark.depth : undefined;
}

export function nextRoom(marks: readonly Mark[], place: number): number | undefined {
  return marks.find(({ kind, at }) => kind === 'room' && at > place)?.at;
}

/** The start of this room or, from within `grace` of that, of the one before. */
export function previousRoom(marks: readonly Mark[], place: number, grace: number): number {
  return marks.findLast(({ kind, at }) => kind === 'room' && at < place - grace)?.at ?? 0;
}

/** The pick or hit nearest to a place, if any is within `reach` of it. */
export function markNear(marks: readonly Mark[], place: number, reach: number): Mark | undefined {
  const distance = ({ at }: Mark) => Math.abs(at - place);
  return marks
    .filter((mark) => mark.kind !== 'room' && distance(mark) <= reach)
    .sort((a, b) => distance(a) - distance(b))[0];
}
