import type { ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { dormantItems } from '../../rules/camp/dormancy.ts';
import { bagOf } from '../../rules/camp/inventory.ts';
import { readyMerges } from '../../rules/camp/merging.ts';
import type { Item, Sort } from '../../rules/camp/profile-format.ts';
import { wholeScheme } from '../menu/page-scheme.ts';
import { iconNamed } from '../pictures.ts';
import { ItemGrid } from './ItemGrid.tsx';
import type { Outfitting } from './outfitting.ts';
import './Bag.css';

const SORT_NAMES: Record<Sort, string> = {
  rarity: 'By rarity',
  level: 'By level',
  slot: 'By slot',
  newest: 'Newest first',
};

interface BagProps {
  outfitting: Outfitting;
  /** An item's button. */
  children(item: Item): ComponentChild;
  onSort(): void;
  onMerge(): void;
}

/** The grid of everything that is not worn, with what is dormant last. Keys come in by its buttons, however far it is scrolled. */
export function Bag({ outfitting: { content, camp }, children, onSort, onMerge }: BagProps) {
  const items = useMemo(() => bagOf(content, camp), [content, camp.items, camp.equipped, camp.sort]);
  const dormant = useMemo(() => dormantItems(content, camp), [content, camp.items]);
  const ready = useMemo(() => readyMerges(content, camp).length, [content, camp.items, camp.equipped]);
  return (
    <div class="bag lrud-container">
      <div class="bag-bar">
        <div class="bag-title">
          <h2 class="inked">
            Gear <span>{items.length.toLocaleString('en')}</span>
          </h2>
          <p class="quiet" aria-live="polite">
            {dormant.length > 0
              ? `${SORT_NAMES[camp.sort]} · ${dormant.length} dormant`
              : SORT_NAMES[camp.sort]}
          </p>
        </div>
        {items.length > 0 && (
          <p class="bag-hints">
            <KeyHint scheme={wholeScheme} action="leapUp" />
            <KeyHint scheme={wholeScheme} action="leapDown" />
          </p>
        )}
        <Button onPress={onSort}>Sort</Button>
        <Button tone={ready > 0 ? 'action' : 'plain'} label={`Merge, ${ready} ready`} onPress={onMerge}>
          Merge
          {ready > 0 && (
            <span key={ready} class="bag-count">
              {ready}
            </span>
          )}
        </Button>
      </div>
      {items.length + dormant.length > 0 ? (
        <ItemGrid label="Gear" items={[...items, ...dormant]} order={camp.sort}>
          {children}
        </ItemGrid>
      ) : (
        <div class="bag-empty well">
          <Picture src={iconNamed('tab-inventory')} />
          <p class="inked">No spare gear</p>
          <p class="quiet">
            Enemies drop gear in runs, and you keep it even if you fall. Three alike merge into a rarer one.
            Press what you wear to upgrade or customise it.
          </p>
        </div>
      )}
    </div>
  );
}
