import type { Observer } from '../engine/balance/observer.ts';
import type { Autoplay } from '../engine/core/bot.ts';
import type { Game } from '../engine/core/game.ts';

export interface HeadlessGame {
  game: Game;
  autoplay: Autoplay;
  observer: Observer;
}

/** Each game loads only when it is named. */
const GAMES = {
  crawler: async (): Promise<HeadlessGame> => ({
    game: (await import('../games/crawler/rules/game.ts')).crawler,
    autoplay: (await import('../games/crawler/bots/autoplay.ts')).autoplay,
    observer: (await import('../games/crawler/bots/observer.ts')).observer,
  }),
  xenocore: async (): Promise<HeadlessGame> => ({
    game: (await import('../games/xenocore/rules/game.ts')).xenocore,
    autoplay: (await import('../games/xenocore/bots/autoplay.ts')).autoplay,
    observer: (await import('../games/xenocore/bots/observer.ts')).observer,
  }),
  getwithit: async (): Promise<HeadlessGame> => ({
    game: (await import('../games/getwithit/rules/game.ts')).getwithit,
    autoplay: (await import('../games/getwithit/bots/autoplay.ts')).autoplay,
    observer: (await import('../games/getwithit/bots/observer.ts')).observer,
  }),
  spelltanks: async (): Promise<HeadlessGame> => ({
    game: (await import('../games/spelltanks/rules/game.ts')).spelltanks,
    autoplay: (await import('../games/spelltanks/bots/autoplay.ts')).autoplay,
    observer: (await import('../games/spelltanks/bots/observer.ts')).observer,
  }),
  stillshot: async (): Promise<HeadlessGame> => ({
    game: (await import('../games/stillshot/rules/game.ts')).stillshot,
    autoplay: (await import('../games/stillshot/bots/autoplay.ts')).autoplay,
    observer: (await import('../games/stillshot/bots/observer.ts')).observer,
  }),
  fold: async (): Promise<HeadlessGame> => ({
    game: (await import('../games/fold/rules/game.ts')).fold,
    autoplay: (await import('../games/fold/bots/autoplay.ts')).autoplay,
    observer: (await import('../games/fold/bots/observer.ts')).observer,
  }),
};

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

export async function loadGame(id: GameId): Promise<HeadlessGame> {
  const headless = await GAMES[id]();
  await headless.game.load?.();
  return headless;
}

export async function findGame(id: string): Promise<Game | undefined> {
  const known = GAME_IDS.find((candidate) => candidate === id);
  return known && (await loadGame(known)).game;
}
