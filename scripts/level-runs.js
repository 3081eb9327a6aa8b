// Turns GetWithIt!'s maps into its pack of levels, and records for each a replay that finishes it with every coin.

import './install.js';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

// Vite is imported late because it may only just have been installed. It runs the TypeScript.
const { runnerImport } = await import('vite');
const GAME = join(ROOT, 'src/games/getwithit');
const { module: maps } = await runnerImport(join(GAME, 'testing/own-maps.ts'));
writeFileSync(join(GAME, 'content/levels.json'), maps.levelPackText());
const { module } = await runnerImport(join(GAME, 'testing/level-runs.ts'));

const missed = module.recordRuns();
if (missed.length > 0) {
  console.error(`No run took every coin and finished: ${missed.join(', ')}.`);
  console.error(
    'Every coin must lie on the way between two waypoints. Add some with "forCoins" for a detour.',
  );
  process.exitCode = 1;
}
