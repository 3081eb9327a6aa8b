import type { ComponentChildren } from 'preact';
import type { Drawing } from './charts.ts';

const WIDTHS = { narrow: 326, wide: 530 };

interface Props {
  title: string;
  note: ComponentChildren;
  /** With none, the note says why. */
  drawing: Drawing | null;
}

/** A drawing is serialised from a DOM, which has escaped its text. */
export function Chart({ title, note, drawing }: Props) {
  return (
    <figure class="card">
      <figcaption>
        <h3>{title}</h3>
        <p class="note">{note}</p>
      </figcaption>
      {drawing &&
        Object.entries(WIDTHS).map(([size, width]) => (
          <div key={size} class={size} dangerouslySetInnerHTML={{ __html: drawing(width) }} />
        ))}
    </figure>
  );
}
