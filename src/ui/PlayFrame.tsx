import type { ComponentChildren, Ref } from 'preact';
import './PlayFrame.css';

interface PlayFrameProps {
  /** Is given the 16:9 element that the canvas goes in. */
  surface: Ref<HTMLDivElement>;
  /** The game's title, for a screen reader. */
  title: string;
  /** The colour of the page beyond the view. */
  outside: string;
  /** For a game whose view has another shape, and which sizes the surface itself. */
  class?: string;
  /** Until the scene is there. */
  loading: boolean;
  children: ComponentChildren;
}

/** The whole page of a game with a 16:9 view. Its children may size themselves by `--px`, a 1280th of the view. */
export function PlayFrame({ surface, title, outside, loading, children, class: name = '' }: PlayFrameProps) {
  return (
    <main class={`play-frame ${name}`} style={{ '--outside': outside }} aria-busy={loading}>
      <h1 class="spoken-only">{title}</h1>
      <div ref={surface} class="play-surface" />
      {children}
    </main>
  );
}

/** Holds a HUD over the view and, on a wide phone, beside it. Only its buttons take presses. */
export function HudLayer({ class: name, children }: { class: string; children: ComponentChildren }) {
  return <div class={`hud-layer ${name}`}>{children}</div>;
}
