// Keys and pads have no pointer, so the focus goes where the next press is wanted.

import type { MenuAction } from '../../../../ui/menu-scheme.ts';
import type { Bench } from './bench.ts';
import { isSameSource, partAt, type Source } from './edits.ts';
import { focusedSource, focusOn } from './Handle.tsx';

/** A spare that is picked waits over the first free slot. Once it is fitted, the focus goes back for another. */
export function pressAndSteer(bench: Bench, source: Source): void {
  const before = bench.picked.value;
  bench.press(source);
  const row = bench.row.value;
  if (bench.picked.value?.kind === 'stock') {
    focusOn({ kind: 'row', place: row.includes(null) ? row.indexOf(null) : row.length - 1 });
  } else if (before?.kind === 'stock' && !bench.picked.value) {
    focusOn(before);
  }
}

/** With a part in hand, it squeezes that in. Otherwise it fits or removes what is hovered or focused. */
export function fitHere(bench: Bench): void {
  const source = bench.hovered.value ?? focusedSource();
  const picked = bench.held && bench.picked.value;
  if (!source) return;
  if (!picked || source.kind === 'stock' || isSameSource(picked, source)) {
    bench.fitOrRemove(source);
  } else {
    bench.move(picked, { kind: partAt(bench.row.value, source) ? 'before' : 'onto', place: source.place });
  }
}

/** A step off either end of the gun goes nowhere: whatever lies that way is on another row. */
export function stepsOffGun(bench: Bench, action: MenuAction): boolean {
  const source = focusedSource();
  if (source?.kind !== 'row') return false;
  const isLast = source.place === bench.row.value.length - 1;
  return (action === 'left' && source.place === 0) || (action === 'right' && isLast);
}

/** The last of a spare takes the focus with it as it leaves the stock. */
export function recoverFocus(bench: Bench): void {
  if (document.activeElement === document.body) focusOn(bench.noted.value);
}
