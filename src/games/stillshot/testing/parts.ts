// Taking something that is held apart, to try each modifier, action and shot operation by itself.

import { factsOfHolding, worksGiven } from '../../../engine/arena/prospects.ts';
import { must } from '../../../engine/testing/must.ts';
import type { Card, Perk } from '../rules/content-types.ts';
import { heroIn } from '../rules/gear/hero.ts';
import type { Outfit } from '../rules/gear/outfit.ts';
import { innateWith } from '../rules/offers.ts';
import type { Measure } from './bouts.ts';
import { proving } from './proving.ts';

/** What each stat and verb is for. A status, or a shot's flight, may be for attack or for defence. */
const PURPOSES: Record<Measure, string[]> = {
  harm: [
    ...['damage', 'haste', 'criticalPercent', 'criticalDamage', 'shotSpeed'],
    ...['strike', 'fire', 'zone', 'summon', 'afflict', 'operation'],
  ],
  health: [
    ...['maxHealth', 'damageTaken', 'dodgePercent', 'protection', 'healing'],
    ...['heal', 'armour', 'revive', 'erase', 'stun', 'drop', 'pay', 'afflict', 'operation'],
  ],
  wards: ['protect', 'erase'],
  pace: ['speed'],
  experience: ['experience', 'reach', 'drop'],
  money: ['money'],
};

export interface Part {
  name: string;
  measures: Measure[];
  /** Gives what is held without this part, if it is the thing that has it. */
  remove<Held extends Perk>(held: Held): Held;
}

export function partsOf(perk: Perk): Part[] {
  function part(word: string, place: string, without: (held: Perk) => Partial<Perk>): Part {
    return {
      name: `${perk.name}: ${word} ${place}`,
      measures: (Object.keys(PURPOSES) as Measure[]).filter((measure) => PURPOSES[measure].includes(word)),
      remove: (held) => (held.id === perk.id ? { ...held, ...without(held) } : held),
    };
  }
  const modifiers = [...perk.traits.modifiers].flatMap(([stat, list]) =>
    list.map((_, at) =>
      part(stat, `${at}`, ({ traits }) => {
        const left = must(traits.modifiers.get(stat)).toSpliced(at, 1);
        return { traits: { ...traits, modifiers: new Map(traits.modifiers).set(stat, left) } };
      }),
    ),
  );
  // The rule stays, so that both sides roll its dice.
  const actions = [...perk.traits.rules].flatMap(([on, rules]) =>
    rules.flatMap((rule, index) =>
      rule.actions.map((action, at) =>
        part(action.name, `${at} on ${on}`, ({ traits }) => {
          const idle = { ...action, verb: { ...action.verb, run() {} } };
          const left = rules.with(index, { ...rule, actions: rule.actions.with(at, idle) });
          return { traits: { ...traits, rules: new Map(traits.rules).set(on, left) } };
        }),
      ),
    ),
  );
  const operations = perk.operations.map(({ op }, at) =>
    part('operation', op, (held) => ({ operations: held.operations.toSpliced(at, 1) })),
  );
  return [...modifiers, ...actions, ...operations];
}

/** The fewest abilities, up to two, that give it all that it waits for. */
export function supportFor(outfit: Outfit, perk: Perk): Card[] {
  const { attack, perks } = heroIn(proving, outfit);
  const others = proving.abilities.all.filter((type) => type !== perk);
  const elements = others.filter(({ family }) => family === 'element');
  const pairs = elements.flatMap((one, at) => elements.slice(0, at).map((other) => [one, other]));
  const support = [[], ...others.map((type) => [type]), ...pairs].find((types) =>
    worksGiven(factsOfHolding(proving, innateWith(attack), [...perks, ...types, perk]), perk),
  );
  return must(support, `a small build in which ${perk.name} works`).map((type) => ({ type, rank: 0 }));
}
