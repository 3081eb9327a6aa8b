// The scripts in this folder run before anything is installed, so they import only from Node.

import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const STDERR = 2;

function runTo(output, command) {
  // Windows can start npm and the tools it installs only through a shell.
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', output, 'inherit'] });
  if (status === 0) return;
  console.error(`Failed: ${command}`);
  process.exit(status ?? 1);
}

/** Runs a command in the checkout's root. If it fails, this process ends with its exit code. */
export function run(command) {
  runTo('inherit', command);
}

/** As `run`, for set-up: whatever it prints goes to standard error, leaving standard output for results. */
export function runAside(announcement, command) {
  console.error(announcement);
  runTo(STDERR, command);
}
