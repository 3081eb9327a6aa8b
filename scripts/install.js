// Installs the packages, unless they already match the lockfile. Run it, or import it for its effect.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runAside } from './shell.js';

function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

// npm writes this record of what it installed last of all, so an interrupted install leaves none.
const installed = packagesIn('node_modules/.package-lock.json');

function isMissing([path, wanted]) {
  const found = installed[path];
  // Optional packages are mostly binaries for other systems.
  return found ? found.version !== wanted.version : path !== '' && !wanted.optional;
}

if (Object.entries(packagesIn('package-lock.json')).some(isMissing)) {
  // The flags overrule what may be inherited: NODE_ENV=production, and the silence of `npm run -s`.
  const flags = '--include=dev --loglevel=error --no-audit --no-fund';
  // No package needs a script of its own, and this one's `prepare` would build what the caller may not need.
  runAside('Installing packages…', `npm ci --ignore-scripts ${flags}`);
}
