// Brings the golden replays, the seed catalogues and the lists of shipped content up to date.

import './install.js';
import { join } from 'node:path';
import { ROOT } from './shell.js';

// Vite is imported late because it may only just have been installed. It runs the TypeScript.
const { runnerImport } = await import('vite');
const { module } = await runnerImport(join(ROOT, 'suite/goldens/update.ts'));

const refusals = await module.updateAllGames();
for (const refusal of refusals) console.error(refusal);
process.exitCode = refusals.length > 0 ? 1 : 0;
