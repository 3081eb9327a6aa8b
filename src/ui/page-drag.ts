// What a sideways drag does to a row of pages. Distances are in CSS pixels, and rightward is positive.

/** A press that has moved less than this is still a press. */
const SLOP_PX = 8;
/** A flick is over quickly. A slower drag is judged by its distance alone, however it ends. */
const FLICK = { mostMs: 300, leastPx: 30, leastPxPerMs: 0.35 };
/** Past the first or the last page, a drag never shows more than this share of a page's width. */
const MOST_OVERHANG = 0.2;

export interface Place {
  page: number;
  pageCount: number;
  width: number;
}

/** Whether a press has become a drag, and along which axis. */
export function axisOf(dx: number, dy: number): 'across' | 'down' | undefined {
  if (Math.hypot(dx, dy) < SLOP_PX) return undefined;
  return Math.abs(dx) > Math.abs(dy) ? 'across' : 'down';
}

/** The pages follow exactly, and resist only where there is no page to bring in. */
export function shiftOf({ page, pageCount, width }: Place, dx: number): number {
  const held = Math.min(page * width, Math.max((page + 1 - pageCount) * width, dx));
  const beyond = dx - held;
  return held + (MOST_OVERHANG * width * beyond) / (Math.abs(beyond) + width / 2);
}

/** The nearest page, or after a flick the next one. */
export function pageAfter({ page, pageCount, width }: Place, dx: number, elapsedMs: number): number {
  const distance = Math.abs(dx);
  const isFlick =
    elapsedMs <= FLICK.mostMs && distance >= FLICK.leastPx && distance >= FLICK.leastPxPerMs * elapsedMs;
  const turns = Math.max(Math.ceil(distance / width - 0.5), isFlick ? 1 : 0);
  return Math.min(pageCount - 1, Math.max(0, page - Math.sign(dx) * turns));
}
