import type { ComponentType } from 'preact';
import type { GameTypes } from '../engine/core/game.ts';
import { crawlerCard } from '../games/crawler/view/card.ts';
import { foldCard } from '../games/fold/view/card.ts';
import { getwithitCard } from '../games/getwithit/view/card.ts';
import { spelltanksCard } from '../games/spelltanks/view/card.ts';
import { stillshotCard } from '../games/stillshot/view/card.ts';
import { xenocoreCard } from '../games/xenocore/view/card.ts';
import type { Cabinet, Card } from '../ui/cabinet.ts';

export interface ShelvedGame {
  card: Card;
  /** Downloads the game, and gives the screen that runs it. */
  load(): Promise<ComponentType>;
}

function shelve<T extends GameTypes, Profile>(
  card: Card,
  fetch: () => Promise<{ cabinet: Cabinet<T, Profile> }>,
): ShelvedGame {
  return {
    card,
    async load() {
      const [{ cabinet }, { hostFor }] = await Promise.all([fetch(), import('./host/Host.tsx')]);
      await cabinet.game.load?.();
      return hostFor(card, cabinet);
    },
  };
}

/** In the order of the shelf, which opens on the one in the middle. */
export const GAMES = [
  shelve(crawlerCard, () => import('../games/crawler/view/cabinet.ts')),
  shelve(xenocoreCard, () => import('../games/xenocore/view/cabinet.ts')),
  shelve(foldCard, () => import('../games/fold/view/cabinet.ts')),
  shelve(getwithitCard, () => import('../games/getwithit/view/cabinet.ts')),
  shelve(spelltanksCard, () => import('../games/spelltanks/view/cabinet.ts')),
  shelve(stillshotCard, () => import('../games/stillshot/view/cabinet.ts')),
];
