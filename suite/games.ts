import { GAME_IDS, type HeadlessGame, loadGame } from '../src/cli/games.ts';
import type { LoadedContent } from '../src/engine/core/content.ts';
import { drifter, drifterAutoplay } from '../src/engine/testing/drifter.ts';

export interface TestedGame extends HeadlessGame {
  id: string;
  loaded: LoadedContent<unknown>;
}

function toTest(headless: HeadlessGame): TestedGame {
  return { ...headless, id: headless.game.id, loaded: headless.game.content.load() };
}

/** Set by `npm run test:full -- <game>`. */
const chosen = process.env.FIVEFOLD_GAMES?.match(/\S+/g);
const releasedIds = GAME_IDS.filter((id) => !chosen || chosen.includes(id));

/** A game joins the suite by being listed for the command line. */
export const RELEASED_GAMES = (await Promise.all(releasedIds.map(loadGame))).map(toTest);

export const TESTED_GAMES = [...RELEASED_GAMES, toTest({ game: drifter, autoplay: drifterAutoplay })];
