import type { Amount, Amounts, Figure, Ranked } from './amounts.ts';
import type { Operation, Stat, Total } from './stats.ts';
import type { Condition, Trigger, Verb } from './vocabulary.ts';
import type { Nouns } from './words.ts';

export interface Test<Cue> {
  condition: Condition<Cue>;
  value: unknown;
}

export interface Action<Cue> {
  name: string;
  verb: Verb<Cue>;
  args: unknown;
}

export interface Modifier<Cue extends Ranked> {
  stat: Stat;
  operation: Operation;
  amount: Amount;
  amounts: Amounts<Cue>;
  tests: readonly Test<Cue>[];
}

export interface Rule<Cue> {
  /** Names the rule's timers in a save. */
  key: string;
  on: string;
  trigger: Trigger;
  tests: readonly Test<Cue>[];
  percent: Figure | undefined;
  /** In seconds. For a pulse it is the time between pulses. */
  cooldown: Figure | undefined;
  nth: Figure | undefined;
  pickOne: boolean;
  actions: readonly Action<Cue>[];
}

/** A bundle of modifiers and rules. An upgrade, a status, a zone and a creature each have one. */
export interface Traits<Cue extends Ranked> {
  modifiers: ReadonlyMap<Stat, readonly Modifier<Cue>[]>;
  rules: ReadonlyMap<string, readonly Rule<Cue>[]>;
  nouns: Nouns;
}

export function passes<Cue>(tests: readonly Test<Cue>[], cue: Cue): boolean {
  for (const { condition, value } of tests) {
    if (!condition.test(cue, value)) return false;
  }
  return true;
}

export function perform<Cue>(actions: readonly Action<Cue>[], cue: Cue): void {
  for (const { verb, args } of actions) verb.run(cue, args);
}

export function includeModifiers<Cue extends Ranked>(
  total: Total,
  modifiers: readonly Modifier<Cue>[],
  cue: Cue,
  strength = 1,
): void {
  for (const { operation, amount, amounts, tests } of modifiers) {
    if (passes(tests, cue)) total.include(operation, amounts.of(cue, amount), strength);
  }
}

/** The same traits, with each modifier that is a plain number so many times as far from doing nothing. */
export function scaledTraits<Cue extends Ranked>(traits: Traits<Cue>, times: number): Traits<Cue> {
  function scale(modifier: Modifier<Cue>): Modifier<Cue> {
    const { operation, amount } = modifier;
    if (typeof amount !== 'number') return modifier;
    return { ...modifier, amount: operation === 'multiply' ? 1 + (amount - 1) * times : amount * times };
  }
  const modifiers = new Map([...traits.modifiers].map(([stat, list]) => [stat, list.map(scale)]));
  return { ...traits, modifiers };
}

export function groupedBy<Item, Key>(items: readonly Item[], keysOf: (item: Item) => Iterable<Key>) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}
