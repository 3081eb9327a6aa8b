// A gun as text that fits in an address: "1.bolt.fan._.home.9c1f". It has a version, each place, and a check.

import type { Catalogue } from '../../../../engine/content/catalogue.ts';
import { BadInput } from '../../../../engine/core/bad-input.ts';
import { hashData } from '../../../../engine/core/hash.ts';
import { SLOTS } from '../tuning.ts';
import { type Part, type Row, rowOf } from './parts.ts';

const VERSION = '1';
const OWN_PACK = 'spelltanks:';
const EMPTY = '_';
const CHECK_LENGTH = 4;
const CODE = /\d+(?:\.[\w:-]*)*\.[0-9a-f]{4}/g;
/** Eleven of the longest ids fit, with an address round them. No more than this is read. */
const LONGEST = 2000;

function checkOf(words: readonly string[]): string {
  return hashData([...words]).slice(0, CHECK_LENGTH);
}

export function codeOf(row: Row): string {
  const places = row.slice(0, row.findLastIndex((part) => part !== null) + 1);
  const words = [VERSION, ...places.map((part) => part?.id.replace(new RegExp(`^${OWN_PACK}`), '') ?? EMPTY)];
  return [...words, checkOf(words)].join('.');
}

/** Undoes what addresses, chat programs and mail do to text. */
function tidied(pasted: string): string {
  return pasted
    .replace(/%([0-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[\\\p{Cf}]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase();
}

/** The words of the first whole code in a text, which may have been broken across lines. */
function wordsIn(pasted: string): string[] | undefined {
  const text = tidied(pasted);
  for (const code of `${text} ${text.replace(/[\s>]/g, '')}`.match(CODE) ?? []) {
    // Markdown takes two empty slots for italics, and drops their marks.
    const words = code.split('.').map((word) => word || EMPTY);
    if (words.pop() === checkOf(words)) return words;
  }
  return undefined;
}

/** Finds a code in an address, a sentence or by itself. Throws `BadInput` with a sentence for the player. */
export function rowFromCode(parts: Catalogue<Part>, pasted: string): Row {
  const words = wordsIn(pasted.slice(0, LONGEST));
  if (!words) throw new BadInput('This gun link is damaged: part of it is missing or has been changed.');
  const [version, ...names] = words;
  if (version !== VERSION) throw new BadInput('This gun link comes from a newer version of the game.');
  const row = rowOf(
    names.map((name) => {
      const part = name === EMPTY ? null : parts.find(name.includes(':') ? name : OWN_PACK + name);
      if (part === undefined)
        throw new BadInput(`This gun link names "${name}", a part that this game does not have.`);
      return part;
    }),
  );
  if (!row) throw new BadInput('This gun link does not start with a projectile.');
  if (row.length > 1 + SLOTS.most) throw new BadInput(`This gun link has more than ${SLOTS.most} slots.`);
  return row;
}
