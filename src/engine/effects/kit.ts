import { atRank, isFigure, type Ranked } from './amounts.ts';
import { type Stat, Total } from './stats.ts';
import { groupedBy, type Traits } from './traits.ts';

export interface Bearer<Cue extends Ranked> {
  id: string;
  name: string;
  traits: Traits<Cue>;
}

export interface Held<Type> extends Ranked {
  type: Type;
}

/** What in a kit modifies one stat. */
export interface Bearing<Type> {
  holders: readonly Held<Type>[];
  /** The total of their modifiers, if those are the same whatever happens. Do not add to it. */
  fixed: Total | undefined;
}

const NONE: readonly never[] = [];

function fixedTotalOf(holders: readonly Held<Bearer<never>>[], stat: Stat): Total | undefined {
  const total = new Total();
  for (const { type, rank } of holders) {
    for (const { operation, amount, tests } of type.traits.modifiers.get(stat) ?? NONE) {
      if (tests.length > 0 || !isFigure(amount)) return undefined;
      total.include(operation, atRank(amount, rank));
    }
  }
  return total;
}

/**
 * All that someone holds for good, indexed so that asking for a stat or a trigger reads only what bears on
 * it. A kit is replaced and never changed, so the index cannot go stale.
 */
export class Kit<Type extends Bearer<never>> {
  readonly held: readonly Held<Type>[];
  readonly #byStat = new Map<Stat, Bearing<Type>>();
  readonly #byTrigger: Map<string, Held<Type>[]>;

  constructor(held: readonly Held<Type>[]) {
    this.held = held;
    this.#byTrigger = groupedBy(held, ({ type }) => type.traits.rules.keys());
    for (const [stat, holders] of groupedBy(held, ({ type }) => type.traits.modifiers.keys()))
      this.#byStat.set(stat, { holders, fixed: fixedTotalOf(holders, stat) });
  }

  // Most enemies have no modifier and no rule, and each hit asks about a dozen. A size is quicker than a look-up.
  bearingOn(stat: Stat): Bearing<Type> | undefined {
    return this.#byStat.size === 0 ? undefined : this.#byStat.get(stat);
  }

  listeningFor(trigger: string): readonly Held<Type>[] {
    return this.#byTrigger.size === 0 ? NONE : (this.#byTrigger.get(trigger) ?? NONE);
  }

  toJSON() {
    return this.held.map(({ type, rank }) => ({ type: type.id, rank }));
  }
}
