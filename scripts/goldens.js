// Brings the golden replays, the seed catalogues and the lists of shipped content up to date.

import './install.js';
import { join } from 'node:path';
import { ROOT } from './shell.js';

// Vite is imported late because it may only just have been installed. It runs the TypeScript.
const { runnerImport } = await import('vite');
const { module } = await runnerImport(join(ROOT, 'suite/goldens/update.ts'));

const refusals = await module.updateAllGames();
if (refusals.length > 0) {
  console.error(refusals.join('\n'));
  console.error("These were not replaced. If the rules were meant to change, raise the game's rulesVersion.");
  process.exitCode = 1;
}
