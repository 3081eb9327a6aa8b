import type { ComponentChildren } from 'preact';
import { Torch } from './Wall.tsx';
import './Ribbon.css';

/** A title on a red ribbon between two torches, with a line beneath it. */
export function Ribbon({
  title,
  light,
  children,
}: {
  title: string;
  light: string;
  children: ComponentChildren;
}) {
  return (
    <header class="ribbon">
      <Torch light={light} />
      <div class="ribbon-middle">
        <div class="ribbon-cloth">
          <h1 key={title} class="slab inked">
            {title}
          </h1>
        </div>
        <p class="ribbon-line inked">{children}</p>
      </div>
      <Torch light={light} />
    </header>
  );
}
