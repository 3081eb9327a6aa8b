import type { Content } from '../../rules/content-types.ts';
import { type Part, partsIn, type Row } from '../../rules/gun/parts.ts';
import { SHELVES, type Shelf, shelfOf } from '../parts/part-words.ts';

/** All the parts that are owned, those in the gun included; or any number of every part. */
export type Stock = readonly Part[] | 'unlimited';

export interface Spare {
  part: Part;
  /** An unlimited part counts as one. */
  count: number;
}

/** What the gun has not taken, by shelf and then in the content's order. */
export function shelvesOf(content: Content, stock: Stock, row: Row): { shelf: Shelf; spares: Spare[] }[] {
  const fitted = partsIn(row);
  const countIn = (parts: readonly Part[], part: Part) => parts.filter((other) => other === part).length;
  const spares = content.parts.all
    .map((part) => ({
      part,
      count: stock === 'unlimited' ? 1 : countIn(stock, part) - countIn(fitted, part),
    }))
    .filter(({ count }) => count > 0);
  return SHELVES.map((shelf) => ({
    shelf,
    spares: spares.filter(({ part }) => shelfOf(part) === shelf),
  })).filter((group) => group.spares.length > 0);
}
