// What another JavaScript engine needs to play the golden replays. Each holds the hashes that it gave in Node.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { GAME_IDS } from '../../src/cli/games.ts';
import { GOLDENS_FOLDER } from './paths.ts';

/** The toy game has golden replays too. */
export const GOLDEN_GAMES = [...GAME_IDS, 'drifter'];

/** A game's replays as base64, by name. */
export function goldensOf(game: string): Record<string, string> {
  const folder = join(GOLDENS_FOLDER, game);
  const names = readdirSync(folder).filter((name) => name.endsWith('.ffreplay'));
  if (names.length === 0) throw new Error(`${game} has no golden replays: run \`npm run goldens\``);
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'base64')]));
}

/** Every game's rules as one script, which defines `goldens.play`. */
export async function bundlePlayer(): Promise<string> {
  const entry = fileURLToPath(new URL('player.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, name: 'goldens', formats: ['iife'] } },
  });
  return output[0].code;
}
