import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { axisOf, pageAfter, shiftOf } from './page-drag.ts';
import './Pager.css';

const SLIDE = { duration: 280, easing: 'cubic-bezier(0.2, 0.8, 0.3, 1)' };
/** These have sideways drags of their own. A dialog may belong to a page, but does not move with it. */
const UNDRAGGABLE = 'dialog, input';

export interface Page {
  name: string;
  view: ComponentChildren;
}

interface PagerProps {
  pages: readonly Page[];
  current: number;
  onTurn(page: number): void;
}

interface Press {
  start: PointerEvent;
  /** Where the pages were when the press became a drag, as they may still have been sliding. */
  shiftBefore: number | undefined;
}

function shiftNow(track: HTMLElement): number {
  return Number.parseFloat(getComputedStyle(track).translate) || 0;
}

function hold(track: HTMLElement, shift: number): void {
  for (const slide of track.getAnimations()) slide.cancel();
  track.dataset.moving = '';
  track.style.translate = `${shift}px`;
}

/** At rest the track has no transform, so that a page can place things against the viewport. */
function slideHome(track: HTMLElement, shift: number): void {
  hold(track, shift);
  track.style.translate = '';
  const duration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : SLIDE.duration;
  const slide = track.animate({ translate: [`${shift}px`, '0px'] }, { ...SLIDE, duration });
  slide.onfinish = () => delete track.dataset.moving;
}

/** Pages side by side, which follow a sideways drag from anywhere on them. Only the current one is live. */
export function Pager({ pages, current, onTurn }: PagerProps) {
  const track = useRef<HTMLDivElement>(null);
  const press = useRef<Press | undefined>(undefined);
  const hasDragged = useRef(false);
  const shown = useRef(current);
  const placeOn = ({ clientWidth }: HTMLElement) => ({
    page: current,
    pageCount: pages.length,
    width: clientWidth,
  });

  useLayoutEffect(() => {
    const turns = current - shown.current;
    shown.current = current;
    if (!track.current || turns === 0) return;
    press.current = undefined;
    slideHome(track.current, shiftNow(track.current) + turns * track.current.clientWidth);
  }, [current]);

  function begin(event: PointerEvent): void {
    if (!event.isPrimary) return;
    hasDragged.current = false;
    const isFree = event.target instanceof Element && !event.target.closest(UNDRAGGABLE);
    if (event.button === 0 && isFree) press.current = { start: event, shiftBefore: undefined };
  }
  function follow(event: PointerEvent): void {
    const held = press.current;
    if (!track.current || held?.start.pointerId !== event.pointerId) return;
    const dx = event.clientX - held.start.clientX;
    if (held.shiftBefore === undefined) {
      const axis = axisOf(dx, event.clientY - held.start.clientY);
      // A button that was let go outside the pager was never heard of.
      if (axis === 'down' || event.buttons === 0) press.current = undefined;
      if (!press.current || !axis) return;
      held.shiftBefore = shiftNow(track.current);
      hasDragged.current = true;
      track.current.setPointerCapture(event.pointerId);
    }
    hold(track.current, shiftOf(placeOn(track.current), held.shiftBefore + dx));
  }
  function release(event: PointerEvent): void {
    const held = press.current;
    if (!track.current || held?.start.pointerId !== event.pointerId) return;
    press.current = undefined;
    if (held.shiftBefore === undefined) return;
    const dx = event.type === 'pointerup' ? event.clientX - held.start.clientX : 0;
    const page = pageAfter(placeOn(track.current), dx, event.timeStamp - held.start.timeStamp);
    if (page === current) slideHome(track.current, shiftNow(track.current));
    else onTurn(page);
  }
  /** A click made by a key has no `detail`, and has nothing to do with the drag before it. */
  function swallowClick(event: MouseEvent): void {
    if (hasDragged.current && event.detail > 0) event.stopPropagation();
  }

  return (
    <div
      class="pager"
      onPointerDownCapture={begin}
      onPointerMoveCapture={follow}
      onPointerUpCapture={release}
      onPointerCancelCapture={release}
      onClickCapture={swallowClick}
    >
      <div ref={track} class="pager-track">
        {pages.map(({ name, view }, index) => (
          <div
            key={name}
            role="tabpanel"
            aria-label={name}
            class={index === current ? 'pager-page' : 'pager-page lrud-ignore'}
            style={{ left: `${100 * (index - current)}%` }}
            inert={index !== current}
          >
            {view}
          </div>
        ))}
      </div>
    </div>
  );
}
