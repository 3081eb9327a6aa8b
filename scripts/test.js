// node scripts/test.js <sample | full | balance | engines | delivery> [game…]

import './install.js';
import { buildIfStale, CLI, SITE } from './bundles.js';
import { ALL_GAMES, chooseGames } from './games.js';
import { installBrowserIfMissing } from './install-browser.js';
import { run } from './shell.js';

const [plan, ...chosenGames] = process.argv.slice(2);
chooseGames(chosenGames);

function testBalance() {
  const games = chosenGames.length > 0 ? chosenGames : ALL_GAMES;
  run(
    `npx vitest run --mode full ${games.map((game) => `src/games/${game}/bots/balance.test.ts`).join(' ')}`,
  );
}

/** The chosen games' own tests and those that every game passes; with none chosen, everything. */
function testFilters() {
  if (chosenGames.length === 0) return { unit: [], browser: [] };
  return {
    unit: ['suite/every-game/', 'suite/fuzz/', ...chosenGames.map((game) => `src/games/${game}/`)],
    browser: ['goldens', ...chosenGames],
  };
}

function testOutside(folder) {
  run(`npx vitest run --config vitest.outside.config.ts suite/${folder}/`);
}

function testEverything(mode) {
  const { unit, browser } = testFilters();
  process.env.FIVEFOLD_PLAN = mode;
  installBrowserIfMissing();
  run('npm run -s lint');
  buildIfStale(CLI);
  buildIfStale(SITE);
  run(`npx vitest run --mode ${mode} ${unit.join(' ')}`);
  run(`npx playwright test ${browser.join(' ')}`);
  if (mode === 'full' && chosenGames.length === 0) testOutside('delivery');
}

if (plan === 'balance') testBalance();
else if (plan === 'engines' || plan === 'delivery') testOutside(plan);
else testEverything(plan);
