import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bench } from './bench.ts';
import type { DragSensor } from './drag-sensor.ts';
import type { Dragging } from './dragging.ts';
import { isSameSource, partAt, type Source } from './edits.ts';
import './Handle.css';

export interface Hands {
  bench: Bench;
  dragging: Dragging;
  sensor: DragSensor | undefined;
  /** `isSteered` is a press by keys or a pad, after which the focus should follow the part. */
  onPress(source: Source, isSteered: boolean): void;
}

interface HandleProps {
  hands: Hands;
  source: Source;
  label: string;
  class: string;
  first?: boolean;
  children: ComponentChildren;
}

const RIGHT_BUTTON = 2;

const sources = new WeakMap<Element, Source>();

/** The spare or the place that has the focus. */
export function focusedSource(): Source | undefined {
  return document.activeElement ? sources.get(document.activeElement) : undefined;
}

export function focusOn(wanted: Source): void {
  const handles = [...document.querySelectorAll<HTMLElement>('.handle')];
  handles.find((handle) => isSameSource(sources.get(handle), wanted))?.focus();
}

/** A spare or a place in the gun: it can be looked at, pressed and dragged. It stays the same one for life. */
export function Handle({ hands, source, label, class: name, first, children }: HandleProps) {
  const { bench, dragging, sensor, onPress } = hands;
  const button = useRef<HTMLButtonElement>(null);
  const hasPart = partAt(bench.row.value, source) !== null;

  useLayoutEffect(() => {
    if (!button.current) return undefined;
    sources.set(button.current, source);
    return hasPart ? sensor?.offer(button.current, source) : undefined;
  }, [sensor, hasPart]);

  const hover = ({ pointerType }: PointerEvent) => {
    if (pointerType === 'mouse' && hasPart && !dragging.at.peek()) bench.hovered.value = source;
  };
  const leave = () => {
    if (!bench.picked.value && bench.hovered.value) bench.note(source);
    bench.hovered.value = undefined;
  };
  const onMouseDown = ({ button: pressed }: MouseEvent) => {
    if (pressed === RIGHT_BUTTON) bench.fitOrRemove(source);
  };
  return (
    <button
      ref={button}
      type="button"
      class={`handle ${name}`}
      aria-label={label}
      aria-pressed={isSameSource(bench.picked.value, source)}
      data-draggable={(hasPart && sensor !== undefined) || undefined}
      data-first={first || undefined}
      onClick={({ detail }) => onPress(source, detail === 0)}
      onMouseDown={onMouseDown}
      onContextMenu={(event) => event.preventDefault()}
      onFocus={() => bench.note(source)}
      onPointerEnter={hover}
      onPointerLeave={leave}
    >
      {children}
    </button>
  );
}
