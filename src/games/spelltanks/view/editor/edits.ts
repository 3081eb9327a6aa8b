// Every change that the editor makes to a row. A part that leaves the row is back in the stock.

import { type Part, type Row, rowOf, withSlots } from '../../rules/gun/parts.ts';

export type Source = { kind: 'stock'; part: Part } | { kind: 'row'; place: number };

/** `onto` swaps with whatever is there. `before` squeezes in, and pushes the neighbours along. */
export type Target = { kind: 'stock' } | { kind: 'onto' | 'before'; place: number };

export type Refusal = 'needsProjectile' | 'full';

type Places = (Part | null)[];

export function partAt(row: Row, source: Source): Part | null {
  return source.kind === 'stock' ? source.part : (row[source.place] ?? null);
}

export function isSameSource(a: Source | undefined, b: Source): boolean {
  if (a?.kind === 'stock') return b.kind === 'stock' && a.part === b.part;
  return b.kind === 'row' && a?.place === b.place;
}

/** The empty slot that neighbours are pushed into. A part that moves right leaves room on its left. */
function gapFor(places: Places, source: Source, before: number): number {
  const onLeft = places.slice(0, before).lastIndexOf(null);
  const onRight = places.indexOf(null, before);
  const movesRight = source.kind === 'row' && source.place < before;
  return movesRight || onRight < 0 ? onLeft : onRight;
}

export function moved(row: Row, source: Source, target: Target): Row | Refusal {
  const part = partAt(row, source);
  const places: Places = [...row];
  if (source.kind === 'row') places[source.place] = null;
  if (target.kind === 'onto') {
    if (source.kind === 'row') places[source.place] = row[target.place] ?? null;
    places[target.place] = part;
  } else if (target.kind === 'before') {
    const gap = gapFor(places, source, target.place);
    if (gap < 0) return 'full';
    places.splice(gap, 1);
    places.splice(gap < target.place ? target.place - 1 : target.place, 0, part);
  }
  return rowOf(places) ?? 'needsProjectile';
}

/** Into the first free slot. */
export function added(row: Row, part: Part): Row | Refusal {
  const place = row.indexOf(null);
  return place < 0 ? 'full' : moved(row, { kind: 'stock', part }, { kind: 'onto', place });
}

export function cleared(row: Row): Row {
  return withSlots([row[0]], row.length - 1);
}

export function isSameRow(a: Row, b: Row): boolean {
  return a.length === b.length && a.every((part, place) => part === b[place]);
}
