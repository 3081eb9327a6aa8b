// node scripts/bench.js [part…] [--json]

import './install.js';
import { findBrowser } from './find-browser.js';
import { installBrowserIfMissing } from './install-browser.js';
import { ROOT, runAside } from './shell.js';

installBrowserIfMissing();
runAside('Building the benchmarks…', 'npx vite build --config vite.bench.config.ts');
runAside('Building their pages…', 'npx vite build --config vite.bench-site.config.ts');

process.env.FIVEFOLD_BROWSER = findBrowser() ?? '';
process.chdir(ROOT);
await import('../node_modules/.cache/bench/main.mjs');
