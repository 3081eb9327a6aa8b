// node scripts/test.js <sample | full | balance> [game…]

import './install.js';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale, CLI, SITE } from './bundles.js';
import { installBrowserIfMissing } from './install-browser.js';
import { ROOT, run } from './shell.js';

const EXIT_WRONG_USAGE = 2;

const [plan, ...chosenGames] = process.argv.slice(2);
const allGames = readdirSync(join(ROOT, 'src/games')).filter((name) => !name.startsWith('.'));

const stranger = chosenGames.find((game) => !allGames.includes(game));
if (stranger !== undefined) {
  console.error(`There is no game "${stranger}". The games are: ${allGames.join(', ')}.`);
  process.exit(EXIT_WRONG_USAGE);
}

function testBalance() {
  const games = chosenGames.length > 0 ? chosenGames : allGames;
  run(
    `npx vitest run --mode full ${games.map((game) => `src/games/${game}/bots/balance.test.ts`).join(' ')}`,
  );
}

/** The chosen games' own tests and those that every game passes; with none chosen, everything. */
function testFilters() {
  if (chosenGames.length === 0) return { unit: [], browser: [] };
  return {
    unit: ['suite/every-game/', ...chosenGames.map((game) => `src/games/${game}/`)],
    browser: ['goldens', ...chosenGames],
  };
}

function testEverything(mode) {
  const { unit, browser } = testFilters();
  process.env.FIVEFOLD_GAMES = chosenGames.join(' ');
  process.env.FIVEFOLD_PLAN = mode;
  installBrowserIfMissing();
  run('npm run -s lint');
  buildIfStale(CLI);
  buildIfStale(SITE);
  run(`npx vitest run --mode ${mode} ${unit.join(' ')}`);
  run(`npx playwright test ${browser.join(' ')}`);
}

if (plan === 'balance') testBalance();
else testEverything(plan);
