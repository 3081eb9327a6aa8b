// What a passive can say. The stats, the trigger and the verb are named as they are in an arena, so an entry
// means the same there.

import { Amounts, type Ranked } from '../../../engine/effects/amounts.ts';
import { Language } from '../../../engine/effects/language.ts';
import { wordsFor } from '../../../engine/effects/vocabulary.ts';
import { say } from '../../../engine/effects/words.ts';

export const HERO_STATS = [
  'weaponBonus',
  'potionBonus',
  'mineSight',
  'maxHealth',
  'dodgePercent',
  'criticalPercent',
] as const;
export type Stat = (typeof HERO_STATS)[number];

/** Rules add to `healing`, so that all of a turn's kills are one heal. Passives have only the first rank. */
export interface Cue extends Ranked {
  healing: number;
}

/** With no measures and no conditions, a stat depends on the passives alone. */
const amounts = new Amounts<Cue>({});

const heal = wordsFor<Cue>().verb(
  'Restores health, once the turn has been survived.',
  { amount: amounts.field.describe('How much. It is rounded.') },
  {
    run(cue, { amount }) {
      cue.healing += Math.max(0, Math.round(amounts.of(cue, amount)));
    },
    describe: ({ amount }, { rank }) => say`restore ${amounts.describe(amount, rank, 'health')}`,
  },
);

export const language = new Language<Cue>({
  stats: HERO_STATS,
  amounts,
  triggers: { kill: { describe: () => ['On a kill'] } },
  conditions: {},
  verbs: { heal },
});
