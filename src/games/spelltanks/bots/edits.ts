// The guns that are one move in the editor away from a gun.

import { type Part, partsIn, type Row, rowOf, withSlots } from '../rules/gun/parts.ts';

/** Nothing but a projectile can go first, and then the row stays as it is. */
export function withPart(row: Row, place: number, part: Part): Row {
  return rowOf(row.with(place, part)) ?? row;
}

function packed(row: Row, lists: readonly Part[][]): Row[] {
  return lists.flatMap((parts) => {
    const gun = rowOf(parts);
    return gun ? [withSlots(gun, row.length - 1)] : [];
  });
}

/** The part in place of each other or, while there is room, before each and after the last. */
export function editsWith(row: Row, part: Part): Row[] {
  const parts = partsIn(row);
  const hasRoom = parts.length < row.length;
  const insertions = hasRoom ? parts.map((_, at) => parts.toSpliced(at + 1, 0, part)) : [];
  const places = hasRoom && part.kind === 'spell' ? [] : [...parts.keys()];
  const swaps = places.filter((at) => parts[at] !== part).map((at) => parts.with(at, part));
  return packed(row, [...insertions, ...swaps]);
}

/** Each part taken out, moved to the first slot, or moved to the last. */
export function rearrangementsOf(row: Row): Row[] {
  const parts = partsIn(row);
  return packed(
    row,
    parts.flatMap((part, at) => {
      const others = parts.toSpliced(at, 1);
      return [others, others.toSpliced(1, 0, part), [...others, part]];
    }),
  );
}
