import { isUtf8 } from 'node:buffer';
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
export function packOption(help = 'add a pack of content; repeat it for more, in order'): Option {
  return new Option('--pack <file>', help)
    .argParser((path: string, earlier: string[]) => [...earlier, path])
    .default([], 'none');
}

function checkSize(file: string, { length }: Buffer, maxBytes: number): void {
  if (length > maxBytes) throw new BadFile(`${file}: it is larger than ${maxBytes / 1_000_000} MB`);
}

export async function readBytes(file: string, maxBytes: number): Promise<Buffer> {
  // One byte over the limit is enough to refuse it, and a pipe has no size to ask for.
  const bytes = await buffer(createReadStream(file, { end: maxBytes })).catch((error: unknown) => {
    throw new BadFile(`${file}: it cannot be read: ${systemProblem(error)}`);
  });
  checkSize(file, bytes, maxBytes);
  return bytes;
}

export function asPack(name: string, bytes: Buffer): PackSource {
  checkSize(name, bytes, MAX_PACK_CHARACTERS);
  if (!isUtf8(bytes)) throw new BadFile(`${name}: it is not UTF-8 text. Save it with the encoding UTF-8`);
  return { name, text: bytes.toString() };
}

/** Plain data, so they can be sent to a worker. */
export async function readPacks(paths: readonly string[]): Promise<PackSource[]> {
  const packs: PackSource[] = [];
  for (const name of paths) packs.push(asPack(name, await readBytes(name, MAX_PACK_CHARACTERS)));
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
