import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { MenuAction } from '../../../../ui/menu-scheme.ts';
import { useMenu } from '../../../../ui/use-menu.ts';
import { leapThroughGrid } from '../inventory/use-leaps.ts';
import { wholeScheme } from './page-scheme.ts';

const SCROLL_PX = 80;
const TURNS: Record<string, number> = { previousPage: -1, nextPage: 1 };

/** Puts the focus on the page in view, unless it is on something live. Returns whether it had to. */
export function recoverFocus(): boolean {
  const focused = document.activeElement;
  if (focused?.closest('dialog') || (focused?.closest('.camp') && !focused.closest('[inert]'))) return false;
  const page = document.querySelector('[role="tabpanel"]:not([inert])');
  const first =
    page?.querySelector<HTMLElement>('[data-first]') ??
    page?.querySelector<HTMLElement>('button, [tabindex]');
  first?.focus({ preventScroll: true });
  return true;
}

/** The card that holds the focus is read to its end before the focus moves on. Returns false once it has been. */
function readOn(action: MenuAction): boolean {
  const card = document.activeElement?.closest('.camp-card');
  const page = card?.closest('[data-scrolls]');
  if (!card || !page || (action !== 'up' && action !== 'down')) return false;
  const [text, view] = [card.getBoundingClientRect(), page.getBoundingClientRect()];
  const hidden = action === 'down' ? text.bottom - view.bottom : view.top - text.top;
  const before = page.scrollTop;
  if (hidden > 1) page.scrollBy(0, action === 'down' ? SCROLL_PX : -SCROLL_PX);
  return page.scrollTop !== before;
}

/** Keys and pads, on a screen of pages. */
export function usePageSteering(
  screen: RefObject<HTMLElement | null>,
  { page, onTurn, onBack }: { page: number; onTurn(page: number): void; onBack(): void },
): void {
  useMenu(screen, {
    layer: 'screen',
    onBack,
    intercept: (action) => action !== 'back' && (recoverFocus() || readOn(action)),
    shortcuts: {
      scheme: wholeScheme,
      onAction: (action) => (TURNS[action] ? onTurn(page + TURNS[action]) : leapThroughGrid(action)),
    },
  });
  // `useMenu` begins on the first control that it finds, which is not on the page in view.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest('dialog')) (document.activeElement as HTMLElement | null)?.blur();
  }, []);
  useLayoutEffect(() => void recoverFocus(), [page]);
}
