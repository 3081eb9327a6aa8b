const SWIPE_PX = 24;
const HOLD_MS = 450;

export interface Gestures {
  /** Once for each touch, as soon as it has gone far enough. */
  onSwipe(direction: 'up' | 'down' | 'left' | 'right'): void;
  /** A long press, or a right click. */
  onHold?(target: Element): void;
}

/** Taps are left as ordinary clicks. The click that would follow a swipe or a hold is swallowed. */
export function watchGestures(surface: HTMLElement, { onSwipe, onHold }: Gestures): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let touch: { id: number; x: number; y: number; holdTimer: number } | undefined;
  let wasGesture = false;

  function letGo(): void {
    clearTimeout(touch?.holdTimer);
    touch = undefined;
  }

  function recognise(): void {
    letGo();
    wasGesture = true;
  }

  function hold(target: EventTarget | null): void {
    if (!onHold || !(target instanceof Element)) return;
    recognise();
    onHold(target);
  }

  function onDown({ pointerId, clientX, clientY, button, target }: PointerEvent): void {
    letGo();
    wasGesture = false;
    if (button === 2) hold(target);
    if (button !== 0) return;
    touch = {
      id: pointerId,
      x: clientX,
      y: clientY,
      holdTimer: window.setTimeout(() => hold(target), HOLD_MS),
    };
  }

  function onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    if (touch?.id !== pointerId) return;
    const across = clientX - touch.x;
    const down = clientY - touch.y;
    if (Math.hypot(across, down) < SWIPE_PX) return;
    recognise();
    if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? 'right' : 'left');
    else onSwipe(down > 0 ? 'down' : 'up');
  }

  function onClick(event: MouseEvent): void {
    // A click made by a key or a screen reader has a detail of 0, and follows no gesture.
    if (wasGesture && event.detail > 0) event.stopPropagation();
  }

  surface.addEventListener('pointerdown', onDown, options);
  surface.addEventListener('click', onClick, options);
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', letGo, options);
  addEventListener('pointercancel', letGo, options);
  return () => {
    letGo();
    listening.abort();
  };
}
