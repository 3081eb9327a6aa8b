import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { Picture } from '../../../../ui/Icon.tsx';
import { Said } from '../../../../ui/Prose.tsx';
import { uiSounds } from '../../../../ui/sounds.ts';
import type { Content } from '../../rules/content-types.ts';
import type { Part } from '../../rules/gun/parts.ts';
import { icons } from '../art.ts';
import { colourOf } from '../palette.ts';
import { PartTile } from '../parts/PartTile.tsx';
import { kindOf, priceOf, SHELF_NAMES, type Shelf } from '../parts/part-words.ts';
import { Handle, type Hands } from './Handle.tsx';
import { type Spare, type Stock, shelvesOf } from './spares.ts';
import './Shelves.css';

/** With more different parts than this, the stock has filters. */
const SHORT = 15;

/** The icon on each filter. */
const EMBLEMS: Record<Shelf, string> = {
  projectile: 'bolt',
  stat: 'amplify',
  motion: 'weave',
  number: 'fan',
  contact: 'explode',
  field: 'shield',
  risk: 'blood-price',
  trigger: 'on-timer',
};

interface ShelvesProps {
  content: Content;
  hands: Hands;
  stock: Stock;
  fresh: ReadonlySet<Part> | undefined;
}

function labelOf({ part, count }: Spare, isNew: boolean): string {
  const facts = [kindOf(part), `mana ${priceOf(part)}`, count > 1 && `${count} spare`, isNew && 'new'];
  return `${part.name}: ${facts.filter(Boolean).join(', ')}`;
}

function toned([spare]: readonly Spare[]) {
  return { '--tab': spare && colourOf(spare.part) };
}

/** The spare parts. */
export function Shelves({ content, hands, stock, fresh }: ShelvesProps) {
  const { bench, dragging } = hands;
  const list = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState<Shelf>();
  const shelves = shelvesOf(content, stock, bench.row.value);
  const isLong = stock === 'unlimited' || new Set(stock).size > SHORT;
  const only = shelves.find(({ shelf }) => shelf === wanted);
  const parts = shelves.flatMap(({ spares }) => spares.map(({ part }) => part));
  const first = parts.find((part) => fresh?.has(part)) ?? parts[0];
  const isReturning = dragging.isCarrying.value && bench.picked.value?.kind === 'row';

  // Where nothing scrolls, a finger drags at once, whichever way it goes.
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const sizes = new ResizeObserver(() =>
      element.toggleAttribute('data-overflows', element.scrollWidth > element.clientWidth),
    );
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [only?.shelf, parts.length]);

  const filter = (shelf: Shelf | undefined) => {
    audio.play(uiSounds.toggle);
    setWanted(shelf);
    list.current?.scrollTo(0, 0);
  };
  return (
    <div class="stock slab" data-long={isLong || undefined}>
      <h3 class="stock-title caption inked">{stock === 'unlimited' ? 'Every part' : 'Spare parts'}</h3>
      {isLong && (
        <div class="stock-filters" data-scrolls>
          <button type="button" aria-pressed={!only} onClick={() => filter(undefined)}>
            All
          </button>
          {shelves.map(({ shelf, spares }) => (
            <button
              key={shelf}
              type="button"
              style={toned(spares)}
              aria-label={`Only ${SHELF_NAMES[shelf]}`}
              title={SHELF_NAMES[shelf]}
              aria-pressed={shelf === only?.shelf}
              onClick={() => filter(shelf === only?.shelf ? undefined : shelf)}
            >
              <Picture src={icons.get(EMBLEMS[shelf])} />
            </button>
          ))}
        </div>
      )}
      <div ref={list} class="stock-list well" data-scrolls data-named={!isLong || only ? '' : undefined}>
        {(only ? [only] : shelves).map(({ shelf, spares }) => (
          <div key={shelf} class="stock-shelf" style={toned(spares)}>
            <h4>{SHELF_NAMES[shelf]}</h4>
            <div class="stock-spares">
              {spares.map((spare) => (
                <Handle
                  key={spare.part.id}
                  hands={hands}
                  source={{ kind: 'stock', part: spare.part }}
                  label={labelOf(spare, fresh?.has(spare.part) === true)}
                  class="spare"
                  first={spare.part === first}
                >
                  <PartTile {...spare} isNew={fresh?.has(spare.part)} />
                  <span class="spare-name">{spare.part.name}</span>
                </Handle>
              ))}
            </div>
          </div>
        ))}
        {parts.length === 0 && (
          <p class="stock-empty quiet">
            <Said>No spares. Enemies drop the parts that they carry.</Said>
          </p>
        )}
      </div>
      {!isLong && (
        <p class="stock-primer quiet">
          A gun is read from left to right. A <b>projectile</b> starts a shot, a <b>spell</b> changes the shot
          on its left, and a <b>trigger</b> makes that shot cast everything on its right.
        </p>
      )}
      {isReturning && (
        <p class="stock-return inked" data-over={bench.target.value?.kind === 'stock' || undefined}>
          Drop here to remove
        </p>
      )}
    </div>
  );
}
