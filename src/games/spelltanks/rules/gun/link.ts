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
/** Eleven of the longest ids fit with room to spare. */
const LONGEST = 1000;

function checkOf(words: readonly string[]): string {
  return hashData([...words]).slice(0, CHECK_LENGTH);
}

export function codeOf(row: Row): string {
  const places = row.slice(0, row.findLastIndex((part) => part !== null) + 1);
  const words = [VERSION, ...places.map((part) => part?.id.replace(new RegExp(`^${OWN_PACK}`), '') ?? EMPTY)];
  return [...words, checkOf(words)].join('.');
}

/** Throws `BadInput` with a sentence for the player. Case, and punctuation picked up from a sentence, do not matter. */
export function rowFromCode(parts: Catalogue<Part>, code: string): Row {
  const words = code
    .slice(0, LONGEST)
    .trim()
    .toLowerCase()
    .replace(/[\s.,;!?)\]>"']+$/, '')
    .split('.');
  const check = words.pop();
  const [version, ...names] = words;
  if (code.length > LONGEST || check !== checkOf(words)) {
    throw new BadInput('This gun link is damaged: part of it is missing or has been changed.');
  }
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
