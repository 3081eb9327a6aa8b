// What a set of passives adds up to.

import { Total } from '../../../engine/effects/stats.ts';
import { includeModifiers, perform, type Rule } from '../../../engine/effects/traits.ts';
import type { PassiveType } from './content-schema.ts';
import type { Cue, Stat } from './language.ts';
import { STARTING_HEALTH } from './tuning.ts';

/** It keeps a pack's runaway product within what a save holds. */
const LARGEST_STAT = 9999;

export function newCue(): Cue {
  return { rank: 0, healing: 0 };
}

/** A whole number. A chance may reach 100, and maximum health stops at 1 on the way down. */
export function statAmong(passives: readonly PassiveType[], stat: Stat): number {
  const total = new Total();
  for (const { traits } of passives) includeModifiers(total, traits.modifiers.get(stat) ?? [], newCue());
  const value = stat === 'maxHealth' ? Math.max(1, total.of(STARTING_HEALTH)) : total.of(0);
  return Math.min(LARGEST_STAT, Math.round(value));
}

export function killRulesOf({ traits }: PassiveType): readonly Rule<Cue>[] {
  return traits.rules.get('kill') ?? [];
}

/** What a rule restores each time that it fires. */
export function healingBy(rule: Rule<Cue>): number {
  const cue = newCue();
  perform(rule.actions, cue);
  return cue.healing;
}
