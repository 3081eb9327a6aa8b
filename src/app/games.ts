import type { ComponentType } from 'preact';
import type { GameTypes } from '../engine/core/game.ts';
import type { Cabinet, Card } from '../ui/cabinet.ts';
import { CARDS } from './cards.ts';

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
  shelve(CARDS.crawler, () => import('../games/crawler/view/cabinet.ts')),
  shelve(CARDS.xenocore, () => import('../games/xenocore/view/cabinet.ts')),
  shelve(CARDS.fold, () => import('../games/fold/view/cabinet.ts')),
  shelve(CARDS.getwithit, () => import('../games/getwithit/view/cabinet.ts')),
  shelve(CARDS.spelltanks, () => import('../games/spelltanks/view/cabinet.ts')),
  shelve(CARDS.stillshot, () => import('../games/stillshot/view/cabinet.ts')),
];
