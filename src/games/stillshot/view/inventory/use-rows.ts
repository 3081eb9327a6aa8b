import {
  defaultRangeExtractor,
  elementScroll,
  observeElementOffset,
  observeElementRect,
  type Range,
  Virtualizer,
} from '@tanstack/virtual-core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';

/** Keys step to the nearest tile that exists, so there must be rows beyond those in view. */
const SPARE_ROWS = 3;

interface Rows {
  count: number;
  heightPx: number;
  /** It and its neighbours stay however far off they are scrolled, so that the focus is never lost. */
  kept: number;
}

/** The rows of a long list that are worth making: those in its box's view, and a few more. */
export function useRows(box: RefObject<HTMLElement | null>, { count, heightPx, kept }: Rows): number[] {
  const [, redraw] = useReducer<number, void>((drawn) => drawn + 1, 0);
  const options = {
    count,
    overscan: SPARE_ROWS,
    getScrollElement: () => box.current,
    estimateSize: () => heightPx,
    rangeExtractor(range: Range) {
      const nearKept = [kept - 1, kept, kept + 1].filter((row) => row >= 0 && row < count);
      return [...new Set([...defaultRangeExtractor(range), ...nearKept])].sort((a, b) => a - b);
    },
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
    onChange: () => redraw(),
  };
  const [rows] = useState(() => new Virtualizer<HTMLElement, HTMLElement>(options));
  rows.setOptions(options);

  // The two methods with underscores are the library's interface for a framework's adapter.
  useLayoutEffect(() => rows._didMount(), [rows]);
  useLayoutEffect(() => rows._willUpdate());
  useLayoutEffect(() => rows.measure(), [rows, heightPx]);
  return rows.getVirtualItems().map(({ index }) => index);
}
