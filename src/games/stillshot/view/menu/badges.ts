import { attemptOn, type Records } from '../../../../engine/runs/records.ts';
import type { Tab } from '../../../../ui/TabBar.tsx';
import { counted } from '../../../../ui/wording.ts';
import { dailyOn } from '../../rules/camp/courses.ts';
import { knownItems } from '../../rules/camp/inventory.ts';
import { readyMerges } from '../../rules/camp/merging.ts';
import type { Camp } from '../../rules/camp/profile-format.ts';
import type { Content } from '../../rules/content-types.ts';
import type { State } from '../../rules/state.ts';

const MOST_SHOWN = 99;

/** It counts the merges that are ready or, with none, the new items. */
export function inventoryBadge(content: Content, camp: Camp): Tab['badge'] {
  const merges = readyMerges(content, camp).length;
  const finds = knownItems(content, camp).filter(({ id }) => id >= camp.firstNewId).length;
  if (merges + finds === 0) return undefined;
  const news = [merges > 0 && `${counted(merges, 'merge')} ready`, finds > 0 && counted(finds, 'new item')];
  return { mark: `${Math.min(merges || finds, MOST_SHOWN)}`, meaning: news.filter(Boolean).join(', ') };
}

export function dailyBadge(content: Content, records: Records, day: string, run?: State): Tab['badge'] {
  const isWaiting = dailyOn(content, day) && !attemptOn(records, day) && run?.day !== day;
  return isWaiting ? { mark: '!', meaning: 'daily run not played' } : undefined;
}
