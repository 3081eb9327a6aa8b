import { stringify } from 'safe-stable-stringify';
import * as z from 'zod';
import { messageOf } from '../../engine/core/bad-input.ts';
import { hashText } from '../../engine/core/hash.ts';
import {
  type Document,
  defineFormat,
  type Format,
  FromNewerVersion,
  fromDocument,
  toDocument,
} from '../../engine/runs/format.ts';
import { type Disk, Superseded } from './disk.ts';
import { checkSeal, isCopyOf, type Sealed, seal, unseal } from './sealed.ts';

export type Trouble =
  /** One copy of a record was damaged, and the other took its place. */
  | { kind: 'recovered'; key: string }
  | { kind: 'lost'; key: string }
  | { kind: 'newer'; key: string }
  | { kind: 'unwritable'; why: string }
  | { kind: 'superseded' };

/** A key and its new document, or null to remove it. */
export type Change = readonly [key: string, document: Document | null];

export function put<Value>(key: string, format: Format<Value>, value: Value): Change {
  return [key, toDocument(format, value)];
}

const REFUSALS: Record<string, string> = {
  QuotaExceededError: 'there is no space left',
  VersionError: 'a newer Fivefold has used this storage',
};

const DAMAGED = 'damaged';
const damagedFormat = defineFormat('damaged record', z.object({ key: z.string(), found: z.string() }));

/** A record that could not be used is kept, and goes into exports, so that it can be mended one day. */
export function keepDamaged(key: string, stored: unknown): Change {
  const found = stringify(stored) ?? '';
  return put(`${DAMAGED}/${hashText(key + found)}`, damagedFormat, { key, found });
}

/** A key is a path. Its first step is a game's id, or a shared thing such as "settings". */
export function ownerOf(key: string): string {
  return key.split('/')[0] ?? key;
}

/**
 * All of the player's data. It is held in memory and written through to the disk, so that reading never
 * waits, and play and export go on working when the disk does not.
 */
export class Vault {
  readonly #formats: Format<unknown>[];
  readonly #report: (trouble: Trouble) => void;
  readonly #records = new Map<string, Sealed>();
  /** Changes that have not landed yet. Each write carries them all, so the disk never holds half of one. */
  readonly #pending = new Map<string, Sealed | null>();
  /** Owners with data from a newer version, which is never overwritten. */
  readonly #frozen = new Set<string>();
  #disk: Disk | undefined;
  #failing = false;

  constructor(formats: readonly Format<unknown>[], report: (trouble: Trouble) => void) {
    this.#formats = [...formats, damagedFormat];
    this.#report = report;
  }

  /** `gameFormats` are the games' own. A document in a format that is not known is taken for a newer version's. */
  async open(claimDisk: () => Promise<Disk>, gameFormats: readonly Format<unknown>[] = []): Promise<void> {
    this.#formats.push(...gameFormats);
    try {
      this.#disk = await claimDisk();
    } catch (error) {
      this.#fail(error);
      return;
    }
    const repairs = [...this.#disk.found].flatMap(([key, copies]) => this.#admit(key, copies));
    this.#disk.found.clear();
    if (repairs.length > 0) await this.write(repairs);
  }

  /** False too when another format has the same name and would be used in its place. */
  knows(format: Format<unknown>): boolean {
    return this.#formats.find(({ name }) => name === format.name) === format;
  }

  /** Throws `BadInput` unless this version can read the document. */
  check(document: Document): void {
    const format = this.#formats.find(({ name }) => name === document.fivefold);
    if (!format) throw new FromNewerVersion(`a newer Fivefold wrote it (it holds a "${document.fivefold}")`);
    fromDocument(format, document);
  }

  get holdsNewerData(): boolean {
    return this.#frozen.size > 0;
  }

  keys(prefix = ''): string[] {
    return [...this.#records.keys()].filter((key) => key.startsWith(prefix));
  }

  /** In characters, as it is stored. A record that is not there has none. */
  sizeOf(key: string): number {
    return this.#records.get(key)?.json.length ?? 0;
  }

  read<Value>(key: string, format: Format<Value>): Value | undefined {
    const sealed = this.#records.get(key);
    if (!sealed || this.#frozen.has(ownerOf(key))) return undefined;
    const document = unseal(sealed);
    return document.fivefold === format.name ? fromDocument(format, document) : undefined;
  }

  documents(): Record<string, Document> {
    return Object.fromEntries([...this.#records].map(([key, sealed]) => [key, unseal(sealed)]));
  }

  /** One transaction. Resolves to whether it reached the disk; a failure is reported, and retried with the next. */
  async write(changes: readonly Change[]): Promise<boolean> {
    for (const [key, document] of changes) {
      if (this.#frozen.has(ownerOf(key))) continue;
      const sealed = document && seal(document);
      this.#pending.set(key, sealed);
      if (sealed) this.#records.set(key, sealed);
      else this.#records.delete(key);
    }
    if (!this.#disk) return false;

    const batch = new Map(this.#pending);
    try {
      await this.#disk.write(batch);
    } catch (error) {
      this.#fail(error);
      return false;
    }
    for (const [key, sealed] of batch) {
      if (this.#pending.get(key) === sealed) this.#pending.delete(key);
    }
    this.#failing = false;
    return true;
  }

  /** Replaces everything but damaged records, and writes no more: the page must be reloaded. Or throws, changing nothing. */
  async replaceAll(documents: Record<string, Document>): Promise<void> {
    const disk = this.#disk;
    if (!disk) throw new Error('this browser does not allow storage');
    const old = [...this.keys(), ...this.#pending.keys()].filter((key) => ownerOf(key) !== DAMAGED);
    const batch = new Map<string, Sealed | null>(old.map((key) => [key, null]));
    for (const [key, document] of Object.entries(documents)) batch.set(key, seal(document));

    this.#disk = undefined;
    try {
      await disk.write(batch);
    } catch (error) {
      this.#disk = disk;
      throw error;
    }
  }

  /** Takes in the first good copy of a record, and returns the changes that mend the disk. */
  #admit(key: string, copies: unknown[]): Change[] {
    const [main, spare] = copies;
    const first = this.#judge(key, main);
    // Checking a record is most of the time that the page takes to open, so a twin is not checked again.
    const verdicts = [first, first && isCopyOf(first, spare) ? first : this.#judge(key, spare)];
    const good = verdicts.find((verdict) => verdict !== undefined);
    if (good) this.#records.set(key, good);
    if (!verdicts.includes(undefined)) return [];

    this.#report({ kind: good ? 'recovered' : 'lost', key });
    const damaged = copies.filter((copy, index) => copy !== undefined && !verdicts[index]);
    return [...damaged.map((copy) => keepDamaged(key, copy)), [key, good ? unseal(good) : null]];
  }

  #judge(key: string, copy: unknown): Sealed | undefined {
    let sealed: Sealed | undefined;
    try {
      sealed = checkSeal(copy);
      this.check(unseal(sealed));
      return sealed;
    } catch (error) {
      if (!(error instanceof FromNewerVersion)) return undefined;
      if (!this.#frozen.has(ownerOf(key))) this.#report({ kind: 'newer', key });
      this.#frozen.add(ownerOf(key));
      return sealed;
    }
  }

  #fail(error: unknown): void {
    if (error instanceof Superseded) {
      this.#disk = undefined;
      this.#report({ kind: 'superseded' });
    } else if (!this.#failing) {
      this.#failing = true;
      const why = error instanceof Error ? REFUSALS[error.name] : undefined;
      this.#report({ kind: 'unwritable', why: why ?? messageOf(error) });
    }
  }
}
