import { type Circle, lengthOf, type Point } from './geometry.ts';

/** Looking at each of this many is quicker than sweeping through every cell, so they all share one. */
const FEW = 12;

/**
 * Circles sorted into square cells by counting, so that filling it allocates nothing. Those of cell `n` are
 * `entries[starts[n]]` up to `entries[starts[n + 1]]`, and the cells of a row follow one another.
 */
export class Grid<Item extends Circle & { id: number }> {
  columns = 1;
  readonly starts: Int32Array;
  /** Places in `items`. */
  entries = new Int32Array(FEW);
  items: readonly Item[] = [];
  /** Each item's x, y, radius and id when it was entered. Side by side they stay in the processor's nearest cache. */
  circles = new Float64Array(4 * FEW);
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

  get isOneCell(): boolean {
    return this.items.length <= FEW;
  }

  // Every shot asks for its cell on every tick, and `| 0` keeps the clamping in integers.
  column(x: number): number {
    return Math.min(this.columns - 1, Math.max(0, (x * this.#cellsPerUnit) | 0));
  }

  row(y: number): number {
    return Math.min(this.#rows - 1, Math.max(0, (y * this.#cellsPerUnit) | 0));
  }

  fill(items: readonly Item[]): void {
    const { starts } = this;
    this.items = items;
    this.columns = this.isOneCell ? 1 : this.#mostColumns;
    this.#rows = this.isOneCell ? 1 : this.#mostRows;
    if (this.circles.length < 4 * items.length) this.circles = new Float64Array(8 * items.length);
    const { circles } = this;
    let at = 0;
    for (const { x, y, radius, id } of items) {
      circles[at++] = x;
      circles[at++] = y;
      circles[at++] = radius;
      circles[at++] = id;
    }
    if (this.isOneCell) {
      starts[0] = 0;
      starts[1] = items.length;
      for (let place = 0; place < items.length; place++) this.entries[place] = place;
      return;
    }
    starts.fill(0);
    this.#enterAll(false);
    let total = 0;
    for (let cell = 0; cell < starts.length; cell++) {
      total += starts[cell] ?? 0;
      starts[cell] = total;
    }
    if (this.entries.length < total) this.entries = new Int32Array(2 * total);
    this.#enterAll(true);
  }

  /** Counts the items into their cells, or places them. Placing counts each cell's end back down to its start. */
  #enterAll(placing: boolean): void {
    const { starts, entries, circles, columns } = this;
    for (let place = 0; place < this.items.length; place++) {
      const x = circles[4 * place] ?? 0;
      const y = circles[4 * place + 1] ?? 0;
      const reach = this.#pad === undefined ? 0 : (circles[4 * place + 2] ?? 0) + this.#pad;
      const firstColumn = this.column(x - reach);
      const lastColumn = this.column(x + reach);
      for (let row = this.row(y - reach), lastRow = this.row(y + reach); row <= lastRow; row++) {
        for (let cell = row * columns + firstColumn; cell <= row * columns + lastColumn; cell++) {
          const at = (starts[cell] ?? 0) + (placing ? -1 : 1);
          starts[cell] = at;
          if (placing) entries[at] = place;
        }
      }
    }
  }

  /** By where the items were when they were entered. It looks close by first, and further only if it finds nothing. */
  nearest({ x, y }: Point, range: number, accepts: (item: Item) => boolean): Item | undefined {
    const { starts, entries, items, circles, columns } = this;
    let best: Item | undefined;
    for (let reach = Math.min(range, this.#cellSize / 2); !best; reach = Math.min(range, reach * 2)) {
      let bestGap = reach;
      const firstColumn = this.column(x - reach);
      const lastColumn = this.column(x + reach);
      for (let row = this.row(y - reach), lastRow = this.row(y + reach); row <= lastRow; row++) {
        const end = starts[row * columns + lastColumn + 1] ?? 0;
        for (let at = starts[row * columns + firstColumn] ?? 0; at < end; at++) {
          const place = entries[at] ?? 0;
          const gap = lengthOf((circles[4 * place] ?? 0) - x, (circles[4 * place + 1] ?? 0) - y);
          const item = gap < bestGap ? items[place] : undefined;
          if (!item || !accepts(item)) continue;
          best = item;
          bestGap = gap;
        }
      }
      if (reach === range) break;
    }
    return best;
  }
}
