import type { Vector } from './sticks.ts';
import type { Switchboard } from './switchboard.ts';
import type { TwinStick } from './twin-stick.ts';

/** The area that a surface shows, in world units. */
export interface WorldSize {
  width: number;
  height: number;
}

const FIRST_HISTORY_BUTTON = 3;

/** A point of the page, in the world units of a surface that fills `box`. */
export function toWorld(
  point: Vector,
  box: Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>,
  world: WorldSize,
): Vector {
  // A surface that has not been laid out has no size, and a pad must never hold NaN.
  return {
    x: ((point.x - box.left) / (box.width || 1)) * world.width,
    y: ((point.y - box.top) / (box.height || 1)) * world.height,
  };
}

/**
 * Gives the whole page to play while no dialog is open: the mouse aims from anywhere, and nothing scrolls,
 * zooms, or opens a menu. Returns a function that gives it back.
 */
export function watchSurface<Action extends string>(
  board: Switchboard,
  sticks: TwinStick<Action>,
  surface: HTMLElement,
  world: WorldSize,
): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };

  function onPointer({ pointerType, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    sticks.pointWith(() => toWorld({ x, y }, surface.getBoundingClientRect(), world));
    if (sticks.isLive) board.lastUsed.value = 'keys';
  }

  function keepFromBrowser(event: Event): void {
    if (sticks.isLive && event.cancelable) event.preventDefault();
  }

  function onContextMenu(event: Event): void {
    // A right click from play may end on a dialog that has just opened. Only selected text gets a menu there.
    if (sticks.isLive || !getSelection()?.toString()) event.preventDefault();
  }

  addEventListener('pointermove', onPointer, options);
  addEventListener('pointerdown', onPointer, options);
  addEventListener('contextmenu', onContextMenu, options);
  addEventListener(
    'mouseup',
    (event) => event.button >= FIRST_HISTORY_BUTTON && keepFromBrowser(event),
    options,
  );
  // A mouse press would give a button the focus, and Space would then press it. A gesture is Safari's pinch.
  for (const type of ['wheel', 'touchmove', 'gesturestart', 'mousedown']) {
    addEventListener(type, keepFromBrowser, options);
  }
  return () => listening.abort();
}
