// The command's tests run what `npm run build` made, as a user would.

import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const BUILT_CLI = fileURLToPath(new URL('../../../dist/cli/fivefold.js', import.meta.url));

// Playwright forces colour on its workers, and Node warns where that meets a user's NO_COLOR.
const env = { ...process.env, FORCE_COLOR: undefined };

const PROGRESS = /^played \d+ of \d+ runs\n/gm;

export function fivefold(...words: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT_CLI, ...words], {
    encoding: 'utf8',
    env,
  });
  return { status, stdout, stderr };
}

/** What a command prints with `--json`. It must succeed, with nothing but progress on standard error. */
export function jsonFrom(...words: string[]) {
  const { status, stdout, stderr } = fivefold(...words, '--json');
  if (status !== 0 || stderr.replace(PROGRESS, '') !== '') throw new Error(`exit code ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

export const STACK_TRACE = /^\s+at .*:\d+/m;
