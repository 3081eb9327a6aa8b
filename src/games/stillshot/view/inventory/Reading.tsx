import type { ComponentChildren } from 'preact';
import './Reading.css';

/** Text in a box that keeps its size, so that nothing moves under a finger. Keys can reach it and scroll it. */
export function Reading(props: { label: string; class: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which keys can do only if it has the focus
    <article class={`gear-reading ${props.class}`} aria-label={props.label} aria-live="polite" tabIndex={0}>
      {props.children}
    </article>
  );
}
