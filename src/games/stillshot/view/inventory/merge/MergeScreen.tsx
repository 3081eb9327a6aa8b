import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { audio } from '../../../../../platform/audio/audio.ts';
import { Button } from '../../../../../ui/Button.tsx';
import { Dialog } from '../../../../../ui/Dialog.tsx';
import { Picture } from '../../../../../ui/Icon.tsx';
import { isEquipped, itemWithId } from '../../../rules/camp/inventory.ts';
import { barTo, type Merge, merge, mergeAll, mergeList, mergeOf } from '../../../rules/camp/merging.ts';
import type { Camp, Item } from '../../../rules/camp/profile-format.ts';
import { ITEMS_IN_A_MERGE } from '../../../rules/tuning.ts';
import { ItemTile } from '../../gear/ItemTile.tsx';
import { wholeScheme } from '../../menu/page-scheme.ts';
import { iconNamed } from '../../pictures.ts';
import { campSounds } from '../../sounds/camp.ts';
import { ItemButton, marksWhere } from '../ItemButton.tsx';
import { ItemGrid } from '../ItemGrid.tsx';
import type { Outfitting } from '../outfitting.ts';
import { Reading } from '../Reading.tsx';
import { useDeeds } from '../use-deeds.tsx';
import { leapThroughGrid } from '../use-leaps.ts';
import { Forging } from './Forging.tsx';
import { MergeAll } from './MergeAll.tsx';
import { MergePreview } from './MergePreview.tsx';
import './MergeScreen.css';

const PLACES = Array.from({ length: ITEMS_IN_A_MERGE }, (_, at) => at);

function promptFor(picks: number, matches: number, isAnyReady: boolean): string {
  if (picks === 0) return isAnyReady ? 'Pick the item to keep.' : 'You have no three alike yet.';
  const wanted = ITEMS_IN_A_MERGE - picks;
  return matches >= wanted ? `Pick ${wanted} more.` : `You need ${wanted - matches} more of these.`;
}

export function MergeScreen({ outfitting, onClose }: { outfitting: Outfitting; onClose(): void }) {
  const { content, camp } = outfitting;
  const { attempt, refuse, dismiss, refusal } = useDeeds(outfitting);
  const [ids, setIds] = useState<number[]>([]);
  const [opened, setOpened] = useState<'all' | Merge[]>();
  const bench = useRef<HTMLDivElement>(null);
  const { items, ready } = useMemo(() => {
    const { mergeable, others } = mergeList(content, camp);
    return { items: [...mergeable, ...others], ready: new Set(mergeable) };
  }, [content, camp]);
  const picked = ids.flatMap((id) => itemWithId(content, camp, id) ?? []);
  const [first, ...rest] = picked;
  const planned = first && mergeOf(first, rest);
  const isFull = picked.length === ITEMS_IN_A_MERGE;
  const matches = first ? items.filter((item) => !barTo(content, camp, picked, item)).length : 0;

  // With keys, the button could be hundreds of rows away from the last pick.
  const focusAction = () => bench.current?.querySelector<HTMLElement>('.merge-actions button')?.focus();
  useLayoutEffect(() => {
    if (isFull) focusAction();
  }, [isFull]);

  const toggle = (item: Item) => {
    const isPicked = ids.includes(item.id);
    const bar = isPicked ? undefined : barTo(content, camp, picked, item);
    if (bar) return refuse(bar);
    dismiss();
    audio.play(isPicked ? campSounds.unequip : campSounds.mergePick);
    setIds(isPicked ? ids.filter((id) => id !== item.id) : [...ids, item.id]);
  };
  const forge = (next: Camp, merges: Merge[]) => {
    attempt({ camp: next }, campSounds.swipe);
    setIds([]);
    setOpened(merges);
  };
  const onAction = () => {
    const deed = isFull ? merge(content, camp, ids) : mergeAll(content, camp);
    if (!deed.camp) refuse(deed.refusal);
    else if (isFull && planned) forge(deed.camp, [planned]);
    else setOpened('all');
  };
  const slot = (at: number) => {
    const item = picked[at];
    const takeOut = (taken: Item) => {
      toggle(taken);
      focusAction();
    };
    return (
      <div key={at} class="merge-slot" data-kept={at === 0 || undefined}>
        {item ? (
          <ItemButton
            key={item.id}
            content={content}
            item={item}
            marks={[]}
            place="Take out"
            onPress={() => takeOut(item)}
          />
        ) : (
          <span class="quiet">{at === 0 ? 'Keep' : 'Use'}</span>
        )}
      </div>
    );
  };
  return (
    <>
      <Dialog
        title="Merge"
        class="merge-screen"
        shortcuts={{ scheme: wholeScheme, onAction: leapThroughGrid }}
        onClose={onClose}
      >
        {refusal}
        <div ref={bench} class="merge-bench">
          <div class="merge-slots">
            {PLACES.map(slot)}
            <span class="merge-arrow" data-lit={isFull || undefined} />
            <div class="merge-slot merge-result">
              {planned ? (
                <ItemTile content={content} piece={planned.result} />
              ) : (
                <Picture src={iconNamed('merge')} />
              )}
            </div>
          </div>
          <Reading label="The result" class="merge-preview">
            {first && planned ? (
              <MergePreview outfitting={outfitting} first={first} merge={planned} />
            ) : (
              <p class="merge-rule well quiet">
                Three of the same item and rarity make one of the next rarity. The first keeps its level and
                points. The other two are used up, and the coins spent on them come back.
              </p>
            )}
          </Reading>
          <div class="merge-actions" data-full={isFull || undefined}>
            {!isFull && <p role="status">{promptFor(picked.length, matches, ready.size > 0)}</p>}
            <Button tone={isFull ? 'action' : 'plain'} onPress={onAction}>
              {isFull ? 'Merge' : 'Merge all'}
            </Button>
          </div>
        </div>
        <ItemGrid label="Items to merge" items={items}>
          {(item) => (
            <ItemButton
              content={content}
              item={item}
              marks={marksWhere({
                equipped: isEquipped(camp, item),
                mergeable: ready.has(item) && !first,
                locked: item.locked,
                picked: ids.includes(item.id),
              })}
              blocked={!ids.includes(item.id) && barTo(content, camp, picked, item) !== undefined}
              onPress={() => toggle(item)}
            />
          )}
        </ItemGrid>
      </Dialog>
      {opened === 'all' ? (
        <MergeAll outfitting={outfitting} onConfirm={forge} onCancel={() => setOpened(undefined)} />
      ) : (
        opened && <Forging outfitting={outfitting} merges={opened} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
