// The `fivefold` command of a checkout: installs and builds whatever is out of date, then becomes the command.

import './install.js';
import { buildIfStale, CLI, SITE } from './bundles.js';

const PARENT_CHECK_MS = 250;

const parent = process.ppid;
const [command = 'serve'] = process.argv.slice(2);
const mayServe = command === 'serve' || /^--(?!help$|version$)/.test(command);

buildIfStale(CLI);
if (mayServe) buildIfStale(SITE);

// npm passes a signal to the shell that it started. Debian's dies of it alone, which would strand a server.
setInterval(() => {
  if (process.ppid !== parent) process.kill(process.pid, 'SIGTERM');
}, PARENT_CHECK_MS).unref();

// npm runs scripts in the package's root, but a path means what it meant where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
// In this same process, so that exit codes and signals need no passing on.
await import('../dist/cli/fivefold.js');
