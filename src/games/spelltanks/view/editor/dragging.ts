// dnd-kit tells a drag from a press or a scroll, and follows the pointer. Its plugins are left out, because they
// inject styles that the content security policy forbids, so the lifted tile and the target are found here.

import { DragDropManager, Draggable, PointerActivationConstraints, PointerSensor } from '@dnd-kit/dom';
import { computed, signal } from '@preact/signals';
import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Row } from '../../rules/gun/parts.ts';
import type { Bench } from './bench.ts';
import { moved, type Source, type Target } from './edits.ts';

const SLACK_PX = 8;
const HOLD_MS = 220;
/** Within this share of a place's width from its side, a part goes between two others. */
const EDGE = 0.22;

const { Delay, Distance } = PointerActivationConstraints;

/** A distance that counts only if it is more up or down than sideways. */
class VerticalPull extends Distance {
  #start = { x: 0, y: 0 };

  override onEvent(event: PointerEvent): void {
    const { type, clientX: x, clientY: y } = event;
    if (type === 'pointerdown') this.#start = { x, y };
    const isSideways = Math.abs(x - this.#start.x) > Math.abs(y - this.#start.y);
    if (type !== 'pointermove' || !isSideways) super.onEvent(event);
  }
}

/** In a list that scrolls sideways, a finger drags by pulling a part out of it, or by holding still first. */
function activationConstraints({ pointerType, target }: PointerEvent) {
  const list = target instanceof Element && target.closest('[data-overflows]');
  if (pointerType === 'mouse' || !list) return [new Distance({ value: SLACK_PX })];
  return [new VerticalPull({ value: SLACK_PX }), new Delay({ value: HOLD_MS, tolerance: SLACK_PX })];
}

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
  readonly #manager = new DragDropManager({
    plugins: [],
    sensors: [PointerSensor.configure({ activationConstraints })],
  });
  readonly #sources = new WeakMap<object, Source>();
  #count = 0;

  constructor(bench: Bench) {
    this.#bench = bench;
    const { monitor } = this.#manager;
    monitor.addEventListener('dragstart', ({ operation }) => {
      const source = operation.source && this.#sources.get(operation.source);
      if (source) bench.pick(source);
      this.#follow(operation.position.current);
    });
    monitor.addEventListener('dragmove', ({ to }) => to && this.#follow(to));
    monitor.addEventListener('dragend', ({ nativeEvent: event, canceled }) => {
      // The last move may still be waiting for a frame.
      if (event instanceof PointerEvent) this.#follow({ x: event.clientX, y: event.clientY });
      this.#drop(canceled);
    });
  }

  /** Lets an element be dragged. Returns a function that stops it. */
  offer(element: Element, source: Source): () => void {
    const draggable = new Draggable({ id: this.#count++, element }, this.#manager);
    this.#sources.set(draggable, source);
    return () => draggable.destroy();
  }

  close(): void {
    this.#manager.destroy();
  }

  #follow(point: Point): void {
    const { picked, row, target } = this.#bench;
    const next = picked.value && targetAt(point, row.value, picked.value);
    this.at.value = point;
    if (JSON.stringify(next) !== JSON.stringify(target.value)) target.value = next;
  }

  #drop(isCancelled: boolean): void {
    const bench = this.#bench;
    const [source, target] = [bench.picked.value, bench.target.value];
    this.at.value = undefined;
    bench.target.value = undefined;
    if (source && target && !isCancelled) bench.move(source, target);
    else bench.putDown();
  }
}
