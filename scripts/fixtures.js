// node scripts/fixtures.js [game…]
// Writes a new set of fixtures, of every game or of those named. Earlier sets are never touched.

import './install.js';
import { join, relative } from 'node:path';
import { chooseGames } from './games.js';
import { ROOT } from './shell.js';

chooseGames(process.argv.slice(2));

// Vite is imported late because it may only just have been installed. It runs the TypeScript.
const { runnerImport } = await import('vite');
// The games' views are loaded too, and this runner cannot take their style sheets.
const withoutStyles = {
  name: 'without-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? '\0no-style' : undefined),
  load: (id) => (id === '\0no-style' ? '' : undefined),
};
const { module } = await runnerImport(join(ROOT, 'suite/fixtures/write.ts'), { plugins: [withoutStyles] });
console.log(`Wrote ${relative(ROOT, module.folder)}.`);
