import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../../engine/core/maths.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import { uiSounds } from '../../../../ui/sounds.ts';

const WAYS = { leapUp: -1, leapDown: 1 };
/** A trigger does not repeat when held, so this many pulls cross a grid of any length. */
const MOST_PULLS = 10;

/** Hands a shortcut to the grid of the page or dialog that has the focus. Only the leaps are heard there. */
export function leapThroughGrid(action: string): void {
  const screen = document.activeElement?.closest('dialog, [role="tabpanel"]');
  screen?.querySelector('.item-grid')?.dispatchEvent(new Event(action));
}

interface Leaping {
  count: number;
  columns: number;
  rowsInView: number;
  focused: number;
  onLeap(to: number): void;
}

/** The quick ways through a grid: a pad's triggers, and the keys whose handler is returned. */
export function useLeaps(
  box: RefObject<HTMLElement | null>,
  { count, columns, rowsInView, focused, onLeap }: Leaping,
): (event: KeyboardEvent) => void {
  const page = columns * Math.max(1, rowsInView);
  const focusTile = () =>
    box.current?.querySelector<HTMLElement>(`[aria-posinset="${focused + 1}"] button`)?.focus();

  /** A tile that is leapt to may not exist until the next drawing. */
  const isLeaping = useRef(false);
  useLayoutEffect(() => {
    if (isLeaping.current) focusTile();
    isLeaping.current = false;
  }, [focused]);

  function leapBy(tiles: number): void {
    const to = clamp(focused + tiles, 0, count - 1);
    if (to === focused) {
      focusTile();
      return;
    }
    isLeaping.current = true;
    audio.play(uiSounds.focus);
    onLeap(to);
  }

  useLayoutEffect(() => {
    const stride = Math.max(page, columns * Math.ceil(count / columns / MOST_PULLS));
    const listening = new AbortController();
    for (const [action, way] of Object.entries(WAYS))
      box.current?.addEventListener(action, () => leapBy(way * stride), { signal: listening.signal });
    return () => listening.abort();
  });

  return (event) => {
    const leaps: Record<string, number> = { PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
    const tiles = leaps[event.code];
    if (!tiles || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    leapBy(tiles);
  };
}
