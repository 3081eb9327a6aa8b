import type { ComponentChild, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Item } from '../../rules/camp/profile-format.ts';
import { motionIsReduced } from './motion.ts';
import { useLeaps } from './use-leaps.ts';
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
  const leap = useLeaps(box, { count: items.length, columns, rowsInView, focused, onLeap: setFocused });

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
