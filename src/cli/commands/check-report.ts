import type { PackSource } from '../../engine/core/content.ts';

/** What a good file holds. */
export interface Report {
  kind: string;
  game: string;
  headline: string;
  /** The headline's facts, for `--json`. */
  facts: Record<string, string | number | null>;
  counts: Record<string, number>;
  warnings: string[];
}

/** Checks one kind of file. */
export interface Checker {
  maxBytes: number;
  /** Throws `BadInput`, each of whose lines names the file. */
  check(source: PackSource): Report;
}
