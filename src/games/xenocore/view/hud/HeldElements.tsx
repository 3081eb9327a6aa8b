import { Picture } from '../../../../ui/Icon.tsx';
import { art } from '../art.ts';
import { elementsHeld } from '../elements-held.ts';
import type { Readings } from './readings.ts';
import './HeldElements.css';

export function HeldElements({ readings }: { readings: Readings }) {
  const { build, drawn } = readings.holdings.value;
  return (
    <ul
      class="held-elements slab"
      aria-label="Elements"
      data-hiding={readings.hidden.value.left || undefined}
    >
      {elementsHeld(readings.content, drawn, build).map(({ element, count }) => (
        <li key={element.id} class="well" data-none={count === 0 || undefined}>
          <Picture src={art.get(element.sprite)} />
          <span class="spoken-only">{element.name} </span>
          <span class={count > 0 ? 'held-count inked' : 'spoken-only'}>{count}</span>
        </li>
      ))}
    </ul>
  );
}
