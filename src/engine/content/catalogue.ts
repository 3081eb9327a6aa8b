import { BadInput } from '../core/bad-input.ts';
import type { Entry } from './fields.ts';
import { BadEntry } from './problems.ts';

/** The entries of one kind, in the order they were written, and by id. */
export class Catalogue<Item extends Entry> {
  readonly all: readonly Item[];
  readonly #kind: string;
  readonly #byId = new Map<string, Item>();

  constructor(kind: string, entries: readonly Item[]) {
    this.all = entries;
    this.#kind = kind;
    for (const entry of entries) {
      for (const id of [entry.id, ...entry.formerIds]) {
        if (this.#byId.has(id)) throw new BadEntry(entry, `two ${kind} answer to the id "${id}"`, ['id']);
        this.#byId.set(id, entry);
      }
    }
  }

  map<Linked extends Entry>(link: (item: Item) => Linked): Catalogue<Linked> {
    return new Catalogue(this.#kind, this.all.map(link));
  }

  /** By its id or a former one. */
  find(id: string): Item | undefined {
    return this.#byId.get(id);
  }

  get(id: string): Item {
    const entry = this.find(id);
    if (!entry) throw new BadInput(`none of the ${this.#kind} has the id "${id}"`);
    return entry;
  }
}

/** Refuses entries of which two answer to one id. */
export function checkDistinct(kind: string, entries: readonly Entry[]): void {
  new Catalogue(kind, entries);
}

/** Whether a stored id means this entry, which may have been renamed since. */
export function answersTo({ id, formerIds }: Entry, stored: string | null): boolean {
  return id === stored || formerIds.some((former) => former === stored);
}

/** What `entry` points at. A refusal names both, so that the mistake can be found. */
export function namedBy<Item extends Entry>(entry: Entry, catalogue: Catalogue<Item>, id: string): Item {
  try {
    return catalogue.get(id);
  } catch (error) {
    throw error instanceof BadInput ? new BadEntry(entry, `in "${entry.id}": ${error.message}`) : error;
  }
}
