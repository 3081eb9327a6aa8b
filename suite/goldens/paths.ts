import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Holds a folder for each game. */
export const GOLDENS_FOLDER = fileURLToPath(new URL('recorded', import.meta.url));

export function replayPath(folder: string, gameId: string, name: string): string {
  return join(folder, gameId, `${name}.ffreplay`);
}

export function cataloguePath(folder: string, gameId: string): string {
  return join(folder, gameId, 'seeds.txt');
}
