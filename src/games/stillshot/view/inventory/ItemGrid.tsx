import type { ComponentChild, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { uiSounds } from '../../../../ui/sounds.ts';
import type { Item } from '../../rules/camp/profile-format.ts';
import { motionIsReduced } from './motion.ts';
import { useRows } from './use-rows.ts';
import './ItemGrid.css';

const FEWEST_COLUMNS = 5;
const USUAL_CELL_REM = 5.4;
const LEAST_CELL_PX = 52;
const DEAL = { ms: 240, apartMs: 9 };

/** Cells are square, and as many as fit. */
function useCells(box: RefObject<HTMLElement | null>) {
  const [cells, setCells] = useState({ columns: FEWEST_COLUMNS, cellPx: LEAST_CELL_PX, rowsInView: 0 });
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const width = element.firstElementChild?.clientWidth;
      if (!width) return;
      const remPx = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      const wanted = Math.max(FEWEST_COLUMNS, Math.round(width / (USUAL_CELL_REM * remPx)));
      const columns = Math.max(1, Math.min(wanted, Math.floor(width / LEAST_CELL_PX)));
      const cellPx = width / columns;
      setCells({ columns, cellPx, rowsInView: Math.floor((element.clientHeight - remPx) / cellPx) });
    };
    const sizes = new ResizeObserver(measure);
    sizes.observe(element);
    measure();
    return () => sizes.disconnect();
  }, [box]);
  return cells;
}

/** Goes back to the top, and deals the tiles out again, whenever the order changes. */
function useDealing(box: RefObject<HTMLElement | null>, order: string | undefined): void {
  const dealt = useRef(order);
  useLayoutEffect(() => {
    if (dealt.current === order) return;
    dealt.current = order;
    box.current?.scrollTo(0, 0);
    if (motionIsReduced()) return;
    box.current?.querySelectorAll('.item-tile').forEach((tile, at) => {
      const timing = { duration: DEAL.ms, delay: at * DEAL.apartMs, easing: 'ease-out' };
      tile.animate({ scale: [0.3, 1.1, 1] }, { ...timing, fill: 'backwards' });
    });
  }, [box, order]);
}

interface ItemGridProps {
  label: string;
  items: readonly Item[];
  /** The name of the order that they are in. */
  order?: string;
  /** An item's button. */
  children(item: Item): ComponentChild;
}

/** However many items there are, only the tiles in view, and a few rows more, exist. */
export function ItemGrid({ label, items, order, children }: ItemGridProps) {
  const box = useRef<HTMLDivElement>(null);
  const { columns, cellPx, rowsInView } = useCells(box);
  const [focused, setFocused] = useState(0);
  const count = Math.max(rowsInView, Math.ceil(items.length / columns));
  const rows = useRows(box, { count, heightPx: cellPx, kept: Math.floor(focused / columns) });
  useDealing(box, order);

  /** A tile that is leapt to may not exist until the next drawing. */
  const isLeaping = useRef(false);
  useLayoutEffect(() => {
    if (!isLeaping.current) return;
    isLeaping.current = false;
    box.current?.querySelector<HTMLElement>(`[aria-posinset="${focused + 1}"] button`)?.focus();
  }, [focused]);
  const leap = (event: KeyboardEvent) => {
    const page = columns * Math.max(1, rowsInView);
    const leaps: Record<string, number> = { PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
    const by = leaps[event.code];
    if (!by || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = Math.max(0, Math.min(items.length - 1, focused + by));
    if (to === focused) return;
    isLeaping.current = true;
    audio.play(uiSounds.focus);
    setFocused(to);
  };

  // Cells are keyed by place, so that the focus stays put when an item leaves or the order changes.
  const cell = (row: number, column: number) => {
    const at = row * columns + column;
    const item = items[at];
    const style = { top: `${row * cellPx}px`, left: `${column * cellPx}px` };
    if (!item) return <li key={at} class="item-grid-gap" style={style} aria-hidden="true" />;
    return (
      <li
        key={at}
        style={style}
        aria-posinset={at + 1}
        aria-setsize={items.length}
        onFocusIn={() => setFocused(at)}
      >
        {children(item)}
      </li>
    );
  };
  return (
    <div ref={box} class="item-grid well" data-scrolls>
      <ul
        aria-label={label}
        style={{ height: `${count * cellPx}px`, '--cell': `${cellPx}px` }}
        onKeyDown={leap}
      >
        {rows.flatMap((row) => Array.from({ length: columns }, (_, column) => cell(row, column)))}
      </ul>
    </div>
  );
}
