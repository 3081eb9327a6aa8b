// What is wrong with content, and the wording that all such messages share.

import { distance } from 'fastest-levenshtein';
import { BadInput } from '../core/bad-input.ts';
import { least } from '../core/maths.ts';

export type Path = readonly PropertyKey[];

export interface Problem {
  path: Path;
  message: string;
}

/** A problem of one entry. Its path starts inside that entry. */
export interface EntryProblem extends Problem {
  kind: string;
  id: string;
}

/** A refusal that lays the blame on an entry, so that the line of a pack that holds it can be named. */
export class BadEntry extends BadInput {
  readonly id: string;
  readonly path: Path;

  constructor({ id }: { id: string }, message: string, path: Path = []) {
    super(message);
    this.id = id;
    this.path = path;
  }
}

const LONGEST_QUOTATION = 100;

/** A file's own text, on one line and of bounded length. */
export function shortened(text: string): string {
  const cut = text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text;
  return cut.replace(/\p{Cc}/gu, '\uFFFD');
}

export function quoted(text: string): string {
  return `"${shortened(text)}"`;
}

/** `"a", "b" or "c"`. */
export function anyOf(words: readonly string[]): string {
  const all = words.map(quoted);
  return [all.slice(0, -1).join(', '), all.at(-1)].filter(Boolean).join(' or ');
}

export function afterColon(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}

/** The known word that this one is likely a slip for. An id may also have the wrong pack name, or none. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const typed = shortened(word).toLowerCase();
  const slips = (one: string, other: string) => distance(one, other.toLowerCase());
  const close = [...known].filter((candidate) => {
    const name = afterColon(candidate);
    const allowed = name.length < 4 ? 1 : Math.max(2, Math.floor(name.length / 3));
    return Math.min(slips(typed, candidate), slips(afterColon(typed), name)) <= allowed;
  });
  return least(
    close,
    (candidate) => slips(typed, candidate) + slips(afterColon(typed), afterColon(candidate)),
  );
}

/** A sentence to follow a message, or nothing. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const meant = nearest(word, known);
  return meant === undefined ? '' : `. Did you mean ${quoted(meant)}?`;
}
