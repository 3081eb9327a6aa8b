import { audio } from '../audio/audio.ts';
import { settings } from '../player-data.ts';
import { PadWatcher } from './gamepads.ts';
import { learnKey, learnLayout } from './labels.ts';
import { Switchboard } from './switchboard.ts';

export const input = new Switchboard(() => settings.value.bindings);

const LEAVES_TEXT_FIELD = ['Escape', 'ArrowUp', 'ArrowDown'];
const ACTIVATES = ['Enter', 'NumpadEnter', 'Space'];

function isInside(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  if (!event.shiftKey) learnKey(event.code, event.key);
  if (isInside(event, 'input[type="text"]') && !LEAVES_TEXT_FIELD.includes(event.code)) return;
  if (isInside(event, 'button, a') && ACTIVATES.includes(event.code)) {
    // The browser presses the focused button, unless the key has been held since before it appeared.
    input.lastUsed.value = 'keys';
    if (event.repeat) event.preventDefault();
    return;
  }
  if (input.press(event.code, event.repeat)) event.preventDefault();
}

let pointer: 'keys' | 'touch' = 'keys';

function onPointerDown(event: PointerEvent): void {
  pointer = event.pointerType === 'mouse' ? 'keys' : 'touch';
}

/** Not when the pointer goes down: changing the prompts then could move a button from under it. */
function notePointer(): void {
  input.lastUsed.value = pointer;
}

/** Mouse buttons are controls only where a listener or an element asks. Even there, a left click presses a button. */
function onMouseDown(event: MouseEvent): void {
  if (pointer === 'touch' || !(input.takesMouse || isInside(event, '[data-takes-mouse]'))) return;
  if (event.button === 0 && isInside(event, 'button')) return;
  if (input.press(`Mouse${event.button}`)) event.preventDefault();
}

function pollPads(): void {
  const watcher = new PadWatcher({
    press(control, repeat) {
      audio.wake();
      return input.press(control, repeat);
    },
    release: (control) => input.release(control),
    lean: (stick, position) => input.lean(stick, position),
    interrupt: () => input.interrupt(),
  });
  const poll = (nowMs: number) => {
    requestAnimationFrame(poll);
    // Some browsers offer no gamepads to a page on plain HTTP.
    const pads = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
    watcher.poll(pads, nowMs);
  };
  requestAnimationFrame(poll);
}

/** Connects the page's keyboard, mouse, pads and touch screen to `input`. Call it once. */
export function connectDevices(): void {
  if (matchMedia('(pointer: coarse)').matches) input.lastUsed.value = 'touch';
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', (event) => input.release(event.code));
  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('click', ({ detail }) => detail > 0 && notePointer(), { capture: true });
  addEventListener('touchmove', notePointer);
  addEventListener('mousedown', onMouseDown);
  addEventListener('mouseup', (event) => input.release(`Mouse${event.button}`));
  addEventListener('blur', () => input.interrupt());
  addEventListener('pagehide', () => input.interrupt());
  document.addEventListener('visibilitychange', () => document.hidden && input.interrupt());
  // A touch counts as permission for sound only when it lifts.
  for (const type of ['keydown', 'mousedown', 'pointerup']) addEventListener(type, () => audio.wake());
  pollPads();
  void learnLayout();
}
