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
  readonly #byStat: Map<Stat, Held<Type>[]>;
  readonly #fixed = new Map<Stat, Total | undefined>();
  readonly #byTrigger: Map<string, Held<Type>[]>;

  constructor(held: readonly Held<Type>[]) {
    this.held = held;
    this.#byStat = groupedBy(held, ({ type }) => type.traits.modifiers.keys());
    this.#byTrigger = groupedBy(held, ({ type }) => type.traits.rules.keys());
    for (const [stat, holders] of this.#byStat) this.#fixed.set(stat, fixedTotalOf(holders, stat));
  }

  /** The total of a stat's modifiers, if it has some and they are the same whatever happens. Do not add to it. */
  fixedTotal(stat: Stat): Total | undefined {
    return this.#fixed.get(stat);
  }

  modifying(stat: Stat): readonly Held<Type>[] {
    return this.#byStat.get(stat) ?? NONE;
  }

  listeningFor(trigger: string): readonly Held<Type>[] {
    return this.#byTrigger.get(trigger) ?? NONE;
  }

  toJSON() {
    return this.held.map(({ type, rank }) => ({ type: type.id, rank }));
  }
}
