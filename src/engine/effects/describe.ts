import { type Amount, atRank, type Figure, isFigure, type Ranked } from './amounts.ts';
import { PULSE } from './language.ts';
import { STATS } from './stats.ts';
import type { Modifier, Rule, Test, Traits } from './traits.ts';
import type { Voice } from './vocabulary.ts';
import { figure, gives, listed, needs, renamed, say, type Words } from './words.ts';

export function seconds(value: Figure, { rank }: Ranked): Words {
  return figure(atRank(value, rank), ' s');
}

function describeTests<Cue>(tests: readonly Test<Cue>[], voice: Voice): Words {
  return tests.flatMap(({ condition, value }) => say` ${condition.describe(value, voice)}`);
}

function negated(amount: Amount, rank: number): Amount {
  if (isFigure(amount)) return -atRank(amount, rank);
  const plus = amount.plus === undefined ? undefined : -atRank(amount.plus, rank);
  return { ...amount, times: -atRank(amount.times, rank), plus };
}

function describeModifier<Cue extends Ranked>(modifier: Modifier<Cue>, voice: Voice): Words {
  const { operation, amount, amounts } = modifier;
  const stat = STATS[modifier.stat];
  const isNegative =
    operation !== 'multiply' && atRank(isFigure(amount) ? amount : amount.times, voice.rank) < 0;
  const sign = operation === 'multiply' ? '×' : isNegative ? '−' : '+';
  const unit = operation === 'increase' || (operation === 'add' && stat.percent) ? '%' : '';
  const change = amounts.describe(
    isNegative ? negated(amount, voice.rank) : amount,
    voice.rank,
    stat.name,
    unit,
  );
  const facts = say`${stat.needs && needs(stat.needs)}${stat.gives && !isNegative && gives(stat.gives)}`;
  return say`${sign}${change}${describeTests(modifier.tests, voice)}${facts}.`;
}

function describeRule<Cue>(rule: Rule<Cue>, voice: Voice): Words {
  const { on, trigger, tests, percent, cooldown = 0, nth } = rule;
  const opening = on === PULSE ? say`Every ${seconds(cooldown, voice)}` : trigger.describe(voice);
  const count = nth !== undefined && say`, once in ${figure(atRank(nth, voice.rank))} times`;
  const chance =
    percent !== undefined &&
    say`${figure(atRank(percent, voice.rank), '%')} ${gives('chance', 'chance')} to `;
  const actions = rule.actions.map(({ verb, args }) => verb.describe(args, voice));
  const deeds = listed(actions, rule.pickOne ? 'or' : 'and');
  const rest = on !== PULSE && cooldown !== 0 && say` Once every ${seconds(cooldown, voice)}.`;
  return say`${opening}${describeTests(tests, voice)}${count}: ${chance}${deeds}.${rest}`;
}

/** A sentence for each modifier, then one for each rule. */
export function describeTraits<Cue extends Ranked>(traits: Traits<Cue>, voice: Voice): Words[] {
  return [
    ...[...traits.modifiers.values()].flat().map((modifier) => describeModifier(modifier, voice)),
    ...[...traits.rules.values()].flat().map((rule) => describeRule(rule, voice)),
  ].map((sentence) => renamed(sentence, traits.nouns));
}
