// The notes that a balance report takes of one run.

/** Amounts by key. A source is an entry's id or, for what has none, its name. */
export type Totals<Key = string> = Map<Key, number>;

export function addTo<Key>(totals: Totals<Key>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

/** Plain data, so that it can pass between threads. */
export interface Notes {
  dealt: Totals;
  suffered: Totals;
  sufferedByDepth: Totals<number>;
  /** There may be many, in a game with checkpoints. */
  deaths: { cause: string; depth: number }[];
  offers: Totals;
  /** In order. */
  picks: { id: string; depth: number }[];
}

const UNKNOWN_CAUSE = 'Unknown';

export class Logbook {
  readonly notes: Notes = {
    dealt: new Map(),
    suffered: new Map(),
    sufferedByDepth: new Map(),
    deaths: [],
    offers: new Map(),
    picks: [],
  };
  readonly #depth: () => number;
  readonly #openOffers: Totals = new Map();
  #lastHarm = UNKNOWN_CAUSE;

  constructor(currentDepth: () => number) {
    this.#depth = currentDepth;
  }

  dealt(source: string, amount: number): void {
    if (amount > 0) addTo(this.notes.dealt, source, amount);
  }

  suffered(source: string, amount: number): void {
    this.#lastHarm = source;
    addTo(this.notes.suffered, source, amount);
    addTo(this.notes.sufferedByDepth, this.#depth(), amount);
  }

  /** Only for a death that the run outlives or that no harm explains: a lost run is put down to its last harm. */
  died(cause = this.#lastHarm): void {
    this.notes.deaths.push({ cause, depth: this.#depth() });
  }

  offered(ids: readonly string[]): void {
    for (const id of ids) {
      addTo(this.notes.offers, id, 1);
      addTo(this.#openOffers, id, 1);
    }
  }

  /** Each pick answers one offer. What the hero starts with, or puts down and takes again, is no pick. */
  picked(id: string): void {
    if (!this.#openOffers.get(id)) return;
    addTo(this.#openOffers, id, -1);
    this.notes.picks.push({ id, depth: this.#depth() });
  }

  /** For offers that could be taken up later, and now cannot. */
  closeOffers(): void {
    this.#openOffers.clear();
  }
}
