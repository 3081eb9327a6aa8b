import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { uiSounds } from '../../../../ui/sounds.ts';
import { playedCharacter } from '../../rules/camp/camp.ts';
import { isDormant } from '../../rules/camp/dormancy.ts';
import { itemWithId, slotOf, strongerThanWorn, withNextSort } from '../../rules/camp/inventory.ts';
import type { Camp, Item } from '../../rules/camp/profile-format.ts';
import type { Slot } from '../../rules/tuning.ts';
import { SheetTable } from '../gear/SheetTable.tsx';
import { campSounds } from '../sounds/camp.ts';
import { dormancyOf } from '../words.ts';
import { Bag } from './Bag.tsx';
import { DormantButton } from './DormantButton.tsx';
import { HeroStand } from './HeroStand.tsx';
import { ItemButton } from './ItemButton.tsx';
import { ItemPanel } from './ItemPanel.tsx';
import { MergeScreen } from './merge/MergeScreen.tsx';
import { type Outfitting, sheetIn } from './outfitting.ts';
import { useDeeds } from './use-deeds.tsx';
import { useFlights } from './use-flights.tsx';
import { useMarks } from './use-marks.ts';
import './Inventory.css';

type Opened = { kind: 'item'; id: number } | { kind: 'merge' | 'stats' };

/** It fills its box, and only the grid scrolls. */
export function Inventory({ onHeroes, ...outfitting }: Outfitting & { onHeroes(): void }) {
  const { content, camp } = outfitting;
  const page = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<Opened>();
  const { attempt, refuse, dismiss, refusal } = useDeeds(outfitting);
  const { launch, flyers, isAloft } = useFlights(content, camp, page);
  const marksOf = useMarks(outfitting, page);
  const shown = opened?.kind === 'item' ? itemWithId(content, camp, opened.id) : undefined;

  // The button that opened an item's panel may have gone with the item, and the focus then follows the item.
  const lastMoved = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (lastMoved.current === undefined) return;
    if (!page.current?.contains(document.activeElement)) {
      const moved = page.current?.querySelector<HTMLElement>(`[data-item="${lastMoved.current}"]`);
      (moved ?? page.current?.querySelector<HTMLElement>('.bag button'))?.focus({ preventScroll: true });
    }
    lastMoved.current = undefined;
  }, [camp.equipped]);

  const close = () => setOpened(undefined);
  const open = (next: Opened) => {
    audio.play(uiSounds.open);
    dismiss();
    setOpened(next);
  };
  const onMoved = ({ id }: Item, next: Camp) => {
    lastMoved.current = id;
    launch(next);
    close();
  };
  const offerFor = (slot: Slot) => {
    const best = strongerThanWorn(content, camp).find((item) => slotOf(content, item) === slot);
    if (best) open({ kind: 'item', id: best.id });
    else refuse(`You have no ${slot} yet. Enemies drop gear in runs.`);
  };
  const buttonOf = (item: Item, place?: string) => (
    <ItemButton
      content={content}
      item={item}
      place={place}
      marks={marksOf(item)}
      awaited={isAloft(item)}
      onPress={() => open({ kind: 'item', id: item.id })}
    />
  );
  return (
    <div ref={page} class="inventory">
      <div class="inventory-parts">
        <HeroStand
          outfitting={outfitting}
          onEmptySlot={offerFor}
          onHeroes={onHeroes}
          onStats={() => open({ kind: 'stats' })}
        >
          {buttonOf}
        </HeroStand>
        <Bag
          outfitting={outfitting}
          onSort={() => attempt({ camp: withNextSort(camp) }, campSounds.sort)}
          onMerge={() => open({ kind: 'merge' })}
        >
          {(item) =>
            isDormant(content, item) ? (
              <DormantButton content={content} item={item} onPress={() => refuse(dormancyOf(item.type))} />
            ) : (
              buttonOf(item)
            )
          }
        </Bag>
      </div>
      {flyers}
      {refusal}
      <div class="inventory-dialogs">
        {shown && (
          <ItemPanel
            outfitting={outfitting}
            item={shown}
            marks={marksOf(shown)}
            onMoved={(next) => onMoved(shown, next)}
            onClose={close}
          />
        )}
        {opened?.kind === 'merge' && <MergeScreen outfitting={outfitting} onClose={close} />}
        {opened?.kind === 'stats' && (
          <Dialog title={`${playedCharacter(content, camp).name}'s stats`} reading onClose={close}>
            <SheetTable sheet={sheetIn(content, camp)} />
          </Dialog>
        )}
      </div>
    </div>
  );
}
