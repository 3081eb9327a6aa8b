import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Bounds } from '../../rules/shapes.ts';
import { grown, overlap } from './rock/outline.ts';
import { VIEW } from './units.ts';

const CELL = 256;
/** Cells are made this far ahead of need, and kept further still, so that pacing to and fro makes none twice. */
const LOOK_AHEAD = 200;
const KEEP = 520;

export interface CellPlan<Content> {
  /** How far what is in a cell may stick out of it. */
  spill: number;
  /** Gives nothing for an empty cell. */
  make(area: Bounds): Content | undefined;
  show(content: Content, isInView: boolean): void;
  discard(content: Content): void;
}

/** The squares of the world that are near the view. Those further off are forgotten, which bounds memory. */
export class Cells<Content> {
  readonly #plan: CellPlan<Content>;
  readonly #cells = new Map<string, { area: Bounds; content: Content | undefined }>();

  constructor(plan: CellPlan<Content>) {
    this.#plan = plan;
  }

  /** Makes every cell that is in view, or else one that soon may be. */
  follow({ x, y }: Point): void {
    const view = grown({ left: x, top: y, right: x + VIEW.width, bottom: y + VIEW.height }, this.#plan.spill);
    if (this.#fill(view, Number.POSITIVE_INFINITY) === 0) this.#fill(grown(view, LOOK_AHEAD), 1);
    const kept = grown(view, KEEP);
    for (const [key, { area, content }] of this.#cells) {
      if (overlap(area, kept)) {
        if (content) this.#plan.show(content, overlap(area, view));
      } else {
        if (content) this.#plan.discard(content);
        this.#cells.delete(key);
      }
    }
  }

  clear(): void {
    for (const { content } of this.#cells.values()) if (content) this.#plan.discard(content);
    this.#cells.clear();
  }

  /** Returns how many it made. Empty cells cost little, and are not counted. */
  #fill(wanted: Bounds, most: number): number {
    let made = 0;
    for (let top = Math.floor(wanted.top / CELL) * CELL; top < wanted.bottom; top += CELL) {
      for (let left = Math.floor(wanted.left / CELL) * CELL; left < wanted.right; left += CELL) {
        const key = `${left} ${top}`;
        if (this.#cells.has(key)) continue;
        const area = { left, top, right: left + CELL, bottom: top + CELL };
        const content = this.#plan.make(area);
        this.#cells.set(key, { area, content });
        if (content && ++made >= most) return made;
      }
    }
    return made;
  }
}
