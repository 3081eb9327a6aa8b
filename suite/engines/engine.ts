import { spawnSync } from 'node:child_process';

export interface Engine {
  name: string;
  /** Runs a script that defines an async `main`, and gives the JSON data that it resolves to. */
  run(script: string): Promise<unknown>;
}

interface Program {
  /** The variable of the environment that may name it. */
  setting: string;
  commands: string[];
  /** Arguments with which it ends at once. */
  trial: string[];
  debianPackage: string;
}

export function findProgram({ setting, commands, trial, debianPackage }: Program): string {
  const chosen = process.env[setting];
  const candidates = chosen ? [chosen] : commands;
  const found = candidates.find((command) => spawnSync(command, trial).status === 0);
  if (found) return found;
  throw new Error(
    `${candidates.join(' or ')} cannot be run. Install it (on Debian, \`apt-get install ${debianPackage}\`), ` +
      `or name it in ${setting}.`,
  );
}
