// The packs that the manual shows.

import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import type { PackSource } from '../../src/engine/core/content.ts';

function read(path: string): string {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
}

export function exampleFor(game: string): PackSource {
  return { name: `${game}.json`, text: read(`examples/packs/${game}.json`) };
}

export const GUIDE = read('docs/modding.md');

/** Each block of JSON in the guide is a whole pack, whose first line is a comment with its file's name. */
export const GUIDE_PACKS = [...GUIDE.matchAll(/```jsonc\n(\/\/ (\S+)\n.*?)```/gs)].map(([, text, name]) => ({
  name,
  text,
  game: parse(text).game as string,
}));
