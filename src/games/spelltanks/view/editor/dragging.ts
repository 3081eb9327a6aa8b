import { computed, signal } from '@preact/signals';
import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Row } from '../../rules/gun/parts.ts';
import type { Bench } from './bench.ts';
import { moved, type Source, type Target } from './edits.ts';

/** Within this share of a place's width from its side, a part goes between two others. */
const EDGE = 0.22;

function targetAt({ x, y }: Point, row: Row, source: Source): Target | undefined {
  const element = document.elementFromPoint(x, y);
  if (element?.closest('.stock')) return { kind: 'stock' };
  const cell = element?.closest<HTMLElement>('[data-place]');
  if (!cell) return undefined;
  const place = Number(cell.dataset.place);
  if (cell.dataset.slot === undefined) return { kind: 'before', place };

  const { left, width } = cell.getBoundingClientRect();
  const across = (x - left) / width;
  const between: Target = { kind: 'before', place: across < EDGE ? place : place + 1 };
  const isAtEdge = across < EDGE || across > 1 - EDGE;
  const hasNeighbours = row[between.place - 1] !== null && row[between.place] !== null;
  const fits = isAtEdge && hasNeighbours && typeof moved(row, source, between) !== 'string';
  return fits ? between : { kind: 'onto', place };
}

export class Dragging {
  /** Where the pointer is in the page, while it carries a part. */
  readonly at = signal<Point | undefined>(undefined);
  readonly isCarrying = computed(() => this.at.value !== undefined);
  readonly #bench: Bench;

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  lift(source: Source, point: Point): void {
    this.#bench.pick(source);
    this.follow(point);
  }

  follow(point: Point): void {
    const { picked, row, target } = this.#bench;
    const next = picked.value && targetAt(point, row.value, picked.value);
    this.at.value = point;
    if (JSON.stringify(next) !== JSON.stringify(target.value)) target.value = next;
  }

  drop(isCancelled: boolean): void {
    const bench = this.#bench;
    const [source, target] = [bench.picked.value, bench.target.value];
    this.at.value = undefined;
    bench.target.value = undefined;
    if (source && target && !isCancelled) bench.move(source, target);
    else bench.putDown();
  }
}
