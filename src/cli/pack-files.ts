import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Option } from 'commander';
import { MAX_PACK_CHARACTERS } from '../engine/content/pack.ts';
import { BadInput } from '../engine/core/bad-input.ts';
import type { LoadedContent, PackSource } from '../engine/core/content.ts';
import type { Game, GameTypes } from '../engine/core/game.ts';
import { systemProblem } from './terminal.ts';

/** A file that fails its check, which is not wrong usage: the command exits with 1. */
export class BadFile extends BadInput {}

/** The repeatable `--pack FILE`. It gives the command `pack`, a list of paths. */
export function packOption(): Option {
  return new Option('--pack <file>', 'add a pack of content; repeat it for more, in order')
    .argParser((path: string, earlier: string[]) => [...earlier, path])
    .default([], 'none');
}

export async function readText(file: string, maxBytes: number): Promise<string> {
  // One byte over the limit is enough to refuse it, and a pipe has no size to ask for.
  const bytes = await buffer(createReadStream(file, { end: maxBytes })).catch((error: unknown) => {
    throw new BadFile(`${file}: it cannot be read: ${systemProblem(error)}`);
  });
  if (bytes.length > maxBytes) throw new BadFile(`${file}: it is larger than ${maxBytes / 1_000_000} MB`);
  return bytes.toString();
}

/** Plain data, so they can be sent to a worker. */
export async function readPacks(paths: readonly string[]): Promise<PackSource[]> {
  const packs: PackSource[] = [];
  for (const name of paths) packs.push({ name, text: await readText(name, MAX_PACK_CHARACTERS) });
  return packs;
}

/** For packs that are already read. */
export function loadPacks<T extends GameTypes>(
  game: Game<T>,
  packs: readonly PackSource[],
): LoadedContent<T['content']> {
  try {
    return game.content.load(packs);
  } catch (error) {
    throw error instanceof BadInput ? new BadFile(error.message) : error;
  }
}

export async function loadWithPacks<T extends GameTypes>(
  game: Game<T>,
  paths: readonly string[],
): Promise<LoadedContent<T['content']>> {
  return loadPacks(game, await readPacks(paths));
}
