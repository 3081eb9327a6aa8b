// Finds a seed that shows a new entry early, so that its maker can go and look at it.

import type { Scouting } from '../../engine/content/review.ts';
import type { EntryName } from '../../engine/core/content.ts';
import type { GameId } from '../games.ts';

const SEEDS_TRIED = 200;

/** For the games whose runs depend on their seeds. */
const SCOUTINGS: Partial<Record<GameId, () => Promise<{ scouting: Scouting<never> }>>> = {
  crawler: () => import('../../games/crawler/rules/scouting.ts'),
  xenocore: () => import('../../games/xenocore/rules/scouting.ts'),
  spelltanks: () => import('../../games/spelltanks/rules/scouting.ts'),
  stillshot: () => import('../../games/stillshot/rules/scouting.ts'),
  fold: () => import('../../games/fold/rules/scouting.ts'),
};

export interface Seen {
  seed: string;
  where: string;
}

/** The seeds are "1", "2" and so on. Every one is tried at each step of a run before any is at the next. */
export async function findSightings(game: GameId, content: unknown, wanted: readonly EntryName[]) {
  const scouting = (await SCOUTINGS[game]?.())?.scouting ?? [];
  const found = new Map<EntryName, Seen>();
  for (const { kinds, steps, sightsAt } of scouting as Scouting<unknown>) {
    const sought = new Map(
      wanted.filter(({ kind }) => kinds.includes(kind)).map((entry) => [entry.id, entry]),
    );
    for (let tried = 0; tried < steps(content) * SEEDS_TRIED && sought.size > 0; tried++) {
      const seed = String(1 + (tried % SEEDS_TRIED));
      for (const { id, where } of sightsAt(content, seed, 1 + Math.floor(tried / SEEDS_TRIED))) {
        const entry = sought.get(id);
        if (entry) found.set(entry, { seed, where });
        sought.delete(id);
      }
    }
  }
  return found;
}
