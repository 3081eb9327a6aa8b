import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

const EXIT_WRONG_USAGE = 2;

export const ALL_GAMES = readdirSync(join(ROOT, 'src/games')).filter((name) => !name.startsWith('.'));

/** Narrows the suite to these games. With none, it has them all. */
export function chooseGames(games) {
  const stranger = games.find((game) => !ALL_GAMES.includes(game));
  if (stranger !== undefined) {
    console.error(`There is no game "${stranger}". The games are: ${ALL_GAMES.join(', ')}.`);
    process.exit(EXIT_WRONG_USAGE);
  }
  process.env.FIVEFOLD_GAMES = games.join(' ');
}
