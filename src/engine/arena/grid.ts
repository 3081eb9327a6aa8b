import { clamp } from '../core/maths.ts';
import { type Circle, distance, type Point } from './geometry.ts';

/** Looking at each of this many is quicker than sweeping through every cell, so they all share one. */
const FEW = 12;

/**
 * Bodies sorted into square cells by counting, so that filling it allocates nothing and a cell's bodies lie
 * side by side: those of cell `n` are `entries[starts[n]]` up to `entries[starts[n + 1]]`.
 */
export class Grid<Item extends Circle> {
  columns = 1;
  readonly starts: Int32Array;
  readonly entries: Item[] = [];
  #rows = 1;
  readonly #mostColumns: number;
  readonly #mostRows: number;
  readonly #cellSize: number;
  readonly #cellsPerUnit: number;
  readonly #pad: number | undefined;

  /** With a pad, an item is entered in every cell that its padded box touches; without, in its centre's. */
  constructor(area: { width: number; height: number }, cellSize: number, pad?: number) {
    this.#mostColumns = Math.ceil(area.width / cellSize);
    this.#mostRows = Math.ceil(area.height / cellSize);
    this.#cellSize = cellSize;
    this.#cellsPerUnit = 1 / cellSize;
    this.#pad = pad;
    this.starts = new Int32Array(this.#mostColumns * this.#mostRows + 1);
  }

  // Every shot asks for its cell on every tick, and `| 0` keeps the clamping in integers.
  column(x: number): number {
    return clamp((x * this.#cellsPerUnit) | 0, 0, this.columns - 1);
  }

  row(y: number): number {
    return clamp((y * this.#cellsPerUnit) | 0, 0, this.#rows - 1);
  }

  fill(items: readonly Item[]): void {
    const { starts, entries } = this;
    const isFew = items.length <= FEW;
    this.columns = isFew ? 1 : this.#mostColumns;
    this.#rows = isFew ? 1 : this.#mostRows;
    if (isFew) {
      starts[0] = 0;
      starts[1] = items.length;
      items.forEach((item, at) => {
        entries[at] = item;
      });
      return;
    }
    starts.fill(0);
    for (const item of items) this.#enter(item, false);
    let total = 0;
    for (let cell = 0; cell < starts.length; cell++) {
      total += starts[cell] ?? 0;
      starts[cell] = total;
    }
    // Grown in order, because writing past the end of an array would make it a slow, sparse one.
    for (const item of items) while (entries.length < total) entries.push(item);
    for (const item of items) this.#enter(item, true);
  }

  /** Counts an item into its cells, or places it. Placing counts each cell's end back down to its start. */
  #enter(item: Item, placing: boolean): void {
    const { starts } = this;
    const reach = this.#pad === undefined ? 0 : item.radius + this.#pad;
    const firstColumn = this.column(item.x - reach);
    const lastColumn = this.column(item.x + reach);
    for (let row = this.row(item.y - reach), lastRow = this.row(item.y + reach); row <= lastRow; row++) {
      for (let cell = row * this.columns + firstColumn; cell <= row * this.columns + lastColumn; cell++) {
        const at = (starts[cell] ?? 0) + (placing ? -1 : 1);
        starts[cell] = at;
        if (placing) this.entries[at] = item;
      }
    }
  }

  /** Calls back for each entry of the cells that a square about the point touches. */
  visit({ x, y }: Point, reach: number, onItem: (item: Item) => void): void {
    const firstColumn = this.column(x - reach);
    const lastColumn = this.column(x + reach);
    for (let row = this.row(y - reach), lastRow = this.row(y + reach); row <= lastRow; row++) {
      const end = this.starts[row * this.columns + lastColumn + 1] ?? 0;
      for (let at = this.starts[row * this.columns + firstColumn] ?? 0; at < end; at++) {
        const item = this.entries[at];
        if (item) onItem(item);
      }
    }
  }

  /** Looks close by first, and further only if it finds nothing. */
  nearest(point: Point, range: number, accepts: (item: Item) => boolean): Item | undefined {
    let best: Item | undefined;
    for (let reach = Math.min(range, this.#cellSize / 2); !best; reach = Math.min(range, reach * 2)) {
      let bestGap = reach;
      this.visit(point, reach, (item) => {
        const gap = distance(point, item);
        if (gap >= bestGap || !accepts(item)) return;
        best = item;
        bestGap = gap;
      });
      if (reach === range) break;
    }
    return best;
  }
}
