import { Picture } from '../../../../ui/Icon.tsx';
import type { Part } from '../../rules/gun/parts.ts';
import { iconOf } from '../art.ts';
import { colourOf } from '../palette.ts';
import { priceOf } from './part-words.ts';
import './PartTile.css';

/** In a box of 64. A trigger points at what it casts. */
const OUTLINES = {
  projectile: 'M32 1.5a30.5 30.5 0 0 1 0 61a30.5 30.5 0 0 1 0-61z',
  spell: 'M14 2h36a12 12 0 0 1 12 12v36a12 12 0 0 1-12 12h-36a12 12 0 0 1-12-12v-36a12 12 0 0 1 12-12z',
  trigger: 'M9 2h33q4 0 6 3.5l15 23q2 3.5 0 7l-15 23q-2 3.5-6 3.5h-33q-7 0-7-7v-46q0-7 7-7z',
};

function shapeOf(part: Part): keyof typeof OUTLINES {
  return part.kind === 'spell' && part.isTrigger ? 'trigger' : part.kind;
}

interface PartTileProps {
  part: Part;
  /** Shown when there is more than one. */
  count?: number;
  isNew?: boolean;
  /** Leaves out its price. */
  plain?: boolean;
}

/** A part as a picture, `--tile` wide. Whatever holds it gives its name. */
export function PartTile({ part, count = 1, isNew, plain }: PartTileProps) {
  const shape = shapeOf(part);
  const outline = OUTLINES[shape];
  return (
    <span class="part-tile" data-shape={shape} style={{ '--tone': colourOf(part) }} aria-hidden="true">
      <svg viewBox="0 0 64 64" aria-hidden="true">
        <path class="part-tile-lip" d={outline} />
        <path class="part-tile-shine" d={outline} />
        <path class="part-tile-face" d={outline} />
        <path class="part-tile-ink" d={outline} />
      </svg>
      <Picture src={iconOf(part)} />
      {!plain &&
        priceOf(part)
          .split(' ')
          .map((term) => (
            <span key={term} class="part-price">
              {term}
            </span>
          ))}
      {count > 1 && <span class="part-count">{count}</span>}
      {isNew && <span class="part-new">New</span>}
    </span>
  );
}
