import { getNextFocus } from '@bbc/tv-lrud-spatial';
import type { RefObject } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { audio } from '../platform/audio/audio.ts';
import { input } from '../platform/input/input.ts';
import type { Listener, Shortcuts } from '../platform/input/switchboard.ts';
import { type MenuAction, menuScheme } from './menu-scheme.ts';
import { uiSounds } from './sounds.ts';
import { Watching } from './watching.ts';

const KEY_CODES = { left: 37, up: 38, right: 39, down: 40 };
const SCROLL_PX = 80;

type Way = keyof typeof KEY_CODES;

export interface MenuOptions {
  layer: Listener['layer'];
  onBack?(): void;
  /** Escape or Start, where it should do something other than go back. */
  onEscape?(): void;
  onPress?: Listener['onPress'];
  /** Returns true to take an action for itself. */
  intercept?(action: MenuAction): boolean;
  shortcuts?: Shortcuts;
}

function focusFirst(scope: HTMLElement): void {
  const first = scope.querySelector<HTMLElement>('[data-first]') ?? scope.querySelector('button');
  first?.focus({ preventScroll: true });
}

/** For `onPointerMove`, so that the control under the mouse is also the one that a key would press. */
export function followMouse({ pointerType, currentTarget }: PointerEvent): void {
  if (pointerType === 'mouse' && currentTarget instanceof HTMLElement)
    currentTarget.focus({ preventScroll: true });
}

function slide(slider: HTMLInputElement, way: 'left' | 'right'): void {
  slider.stepUp(way === 'right' ? 1 : -1);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Scrolls focused text, or the `data-reads` box round it, if it is too tall. Returns false at its end. */
function scrollText(text: Element, way: 'up' | 'down'): boolean {
  const before = text.scrollTop;
  text.scrollBy(0, way === 'down' ? SCROLL_PX : -SCROLL_PX);
  return text.scrollTop !== before;
}

function steer(scope: HTMLElement, focused: HTMLElement, way: Way): void {
  if (way === 'up' || way === 'down') {
    if (scrollText(focused.closest('[data-reads]') ?? focused, way)) return;
  } else if (focused instanceof HTMLInputElement && focused.type === 'range') {
    slide(focused, way);
    return;
  }
  // A row that has scrolled out of sight lies behind other things, and must still come before them.
  const list = focused.closest<HTMLElement>('[data-scrolls]') ?? scope;
  // Up and down scroll a text, so a step sideways is the way to a button within it.
  const within = way === 'left' || way === 'right' ? focused.querySelector('button') : null;
  const next =
    within ?? getNextFocus(focused, KEY_CODES[way], list) ?? getNextFocus(focused, KEY_CODES[way], scope);
  if (!next) return;
  next.focus();
  audio.play(uiSounds.focus);
}

function act(scope: HTMLElement, action: Exclude<MenuAction, 'back'>): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || focused === scope || !scope.contains(focused)) focusFirst(scope);
  else if (action === 'confirm') focused.click();
  else steer(scope, focused, action);
}

/** Makes an element a menu that keys and pads can steer, for as long as it is shown. */
export function useMenu(scope: RefObject<HTMLElement | null>, options: MenuOptions): void {
  const latest = useRef(options);
  latest.current = options;
  const isWatched = useContext(Watching);

  useLayoutEffect(() => {
    if (isWatched) return undefined;
    const back = () => {
      if (latest.current.onBack) audio.play(uiSounds.back);
      latest.current.onBack?.();
    };
    if (scope.current) focusFirst(scope.current);
    return input.listen<MenuAction>({
      scheme: menuScheme,
      layer: latest.current.layer,
      get shortcuts() {
        return latest.current.shortcuts;
      },
      onPress: () => latest.current.onPress?.(),
      onEscape: () => (latest.current.onEscape ?? back)(),
      onAction(action, repeat) {
        if ((repeat && !(action in KEY_CODES)) || latest.current.intercept?.(action)) return;
        if (action === 'back') back();
        else if (scope.current) act(scope.current, action);
      },
    });
  }, [scope]);
}
