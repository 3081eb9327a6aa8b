import type { RefObject } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { lookedOver, strongerThanWorn } from '../../rules/camp/inventory.ts';
import { mergeList } from '../../rules/camp/merging.ts';
import type { Item } from '../../rules/camp/profile-format.ts';
import { type Mark, marksWhere } from './ItemButton.tsx';
import type { Outfitting } from './outfitting.ts';

/** Past this share of the page, it is being looked at and not just swiped over. */
const LOOKED_AT_SHARE = 0.9;

/** Items are saved as seen once the page is in view, and keep their marks until it has left. */
function useFirstNewId({ camp, onCamp }: Outfitting, page: RefObject<HTMLElement | null>): number {
  const [isInView, setInView] = useState(false);
  const [onArrival, setOnArrival] = useState<number>();
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => {
        const share = entries.at(-1)?.intersectionRatio ?? 0;
        setInView((was) => share >= LOOKED_AT_SHARE || (was && share > 1 - LOOKED_AT_SHARE));
      },
      { threshold: [1 - LOOKED_AT_SHARE, LOOKED_AT_SHARE] },
    );
    if (page.current) watcher.observe(page.current);
    return () => watcher.disconnect();
  }, [page]);
  useEffect(() => {
    setOnArrival(isInView ? camp.firstNewId : undefined);
    if (isInView && camp.firstNewId !== camp.nextItemId) onCamp(lookedOver(camp));
  }, [isInView, camp.class]);
  return onArrival ?? camp.firstNewId;
}

export function useMarks(
  outfitting: Outfitting,
  page: RefObject<HTMLElement | null>,
): (item: Item) => Mark[] {
  const { content, camp } = outfitting;
  const firstNewId = useFirstNewId(outfitting, page);
  const { stronger, mergeable } = useMemo(() => {
    const idsOf = (items: Item[]) => new Set(items.map(({ id }) => id));
    return {
      stronger: idsOf(strongerThanWorn(content, camp)),
      mergeable: idsOf(mergeList(content, camp).mergeable),
    };
  }, [content, camp.items, camp.equipped]);
  return ({ id, locked }) =>
    marksWhere({ new: id >= firstNewId, stronger: stronger.has(id), mergeable: mergeable.has(id), locked });
}
