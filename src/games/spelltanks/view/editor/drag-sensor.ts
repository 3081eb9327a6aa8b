// dnd-kit tells a drag from a press or a scroll, and follows the pointer. Its plugins are left out, because they
// inject styles that the content security policy forbids.

import { DragDropManager, Draggable, PointerActivationConstraints, PointerSensor } from '@dnd-kit/dom';
import type { Dragging } from './dragging.ts';
import type { Source } from './edits.ts';

const SLACK_PX = 8;
const HOLD_MS = 220;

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

export class DragSensor {
  readonly #manager = new DragDropManager({
    plugins: [],
    sensors: [PointerSensor.configure({ activationConstraints })],
  });
  readonly #sources = new WeakMap<object, Source>();
  #count = 0;

  constructor(dragging: Dragging) {
    const { monitor } = this.#manager;
    monitor.addEventListener('dragstart', ({ operation }) => {
      const source = operation.source && this.#sources.get(operation.source);
      if (source) dragging.lift(source, operation.position.current);
    });
    monitor.addEventListener('dragmove', ({ to }) => to && dragging.follow(to));
    monitor.addEventListener('dragend', ({ nativeEvent: event, canceled }) => {
      // The last move may still be waiting for a frame.
      if (event instanceof PointerEvent) dragging.follow({ x: event.clientX, y: event.clientY });
      dragging.drop(canceled);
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
}
