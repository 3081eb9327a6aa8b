// node scripts/screenshots.js [game…]

import './install.js';
import { buildIfStale, CLI, SITE } from './bundles.js';
import { installBrowserIfMissing } from './install-browser.js';
import { run } from './shell.js';

installBrowserIfMissing();
buildIfStale(CLI);
buildIfStale(SITE);
process.env.FIVEFOLD_PLAN = 'screenshots';
run(`npx playwright test --grep "${process.argv.slice(2).join('|')}"`);
