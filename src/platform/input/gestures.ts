const SWIPE_PX = 24;
const HOLD_MS = 450;

export interface Gestures {
  /** Once for each touch, as soon as it has gone far enough. */
  onSwipe(direction: 'up' | 'down' | 'left' | 'right'): void;
  /**
   * A press has lasted. Returns what to do if it is let go without a swipe, or nothing to leave it a click.
   * Anything that changes the game belongs there, because a thumb often rests before it swipes.
   */
  onHold?(target: EventTarget | null): (() => void) | undefined;
}

/** Taps are left as ordinary clicks. The click that would follow a swipe or a hold is swallowed. */
export function watchGestures(surface: HTMLElement, { onSwipe, onHold }: Gestures): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let touch: { id: number; x: number; y: number; holdTimer: number } | undefined;
  let onRelease: (() => void) | undefined;
  let wasGesture = false;

  function forget(): void {
    clearTimeout(touch?.holdTimer);
    touch = undefined;
    onRelease = undefined;
  }

  function onDown({ pointerId, clientX, clientY, button, target }: PointerEvent): void {
    forget();
    wasGesture = false;
    if (button !== 0 || (target instanceof Element && target.closest('dialog'))) return;
    const holdTimer = window.setTimeout(() => {
      onRelease = onHold?.(target);
      wasGesture = onRelease !== undefined;
    }, HOLD_MS);
    touch = { id: pointerId, x: clientX, y: clientY, holdTimer };
  }

  function onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    if (touch?.id !== pointerId) return;
    const across = clientX - touch.x;
    const down = clientY - touch.y;
    if (Math.hypot(across, down) < SWIPE_PX) return;
    forget();
    wasGesture = true;
    if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? 'right' : 'left');
    else onSwipe(down > 0 ? 'down' : 'up');
  }

  function onUp({ pointerId }: PointerEvent): void {
    if (touch?.id !== pointerId) return;
    onRelease?.();
    forget();
  }

  function onClick(event: MouseEvent): void {
    // A click made by a key or a screen reader has a detail of 0, and follows no gesture.
    if (wasGesture && event.detail > 0) event.stopPropagation();
  }

  surface.addEventListener('pointerdown', onDown, options);
  surface.addEventListener('click', onClick, options);
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  // Left to itself, Chromium takes a swipe for a fling, and then swallows the next tap to stop it.
  surface.addEventListener('touchmove', (event) => wasGesture && event.cancelable && event.preventDefault(), {
    ...options,
    passive: false,
  });
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', forget, options);
  return () => {
    forget();
    listening.abort();
  };
}
