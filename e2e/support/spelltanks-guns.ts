// What the rules say of a gun such as "bolt fan _ home". It needs Vite, which loads the content.

import { fittingsNamed } from '../../src/games/spelltanks/rules/encounter.ts';
import { codeOf } from '../../src/games/spelltanks/rules/gun/link.ts';
import { appraise } from '../../src/games/spelltanks/rules/trial.ts';
import { rowIn } from '../../src/games/spelltanks/testing/names.ts';
import { shipped } from '../../src/games/spelltanks/testing/shipped.ts';

export function linkTo(gun: string) {
  return `#/spelltanks?gun=${codeOf(rowIn(shipped, gun))}`;
}

/** Undamaged, and naming a part that the game does not have. */
export function linkNaming(id: string) {
  return `#/spelltanks?gun=${encodeURIComponent(codeOf([{ ...shipped.firstProjectile, id }]))}`;
}

export function figuresOnRange(gun: string) {
  return appraise(shipped, rowIn(shipped, gun), fittingsNamed(shipped, shipped.range.fittings));
}
