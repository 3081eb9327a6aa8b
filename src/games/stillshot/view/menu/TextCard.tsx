import type { ComponentChildren } from 'preact';

/** A card with nothing to press. It takes the focus, so that keys and pads can bring it into view. */
export function TextCard(props: { class: string; first?: boolean; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus to be scrolled to
    <div class={`camp-card ${props.class}`} tabIndex={0} data-first={props.first || undefined}>
      {props.children}
    </div>
  );
}
