import * as z from 'zod';
import { arenaKinds } from '../../../engine/arena/content.ts';
import { trigger, vital } from '../../../engine/arena/language/triggers.ts';
import { ARENA_VOCABULARY } from '../../../engine/arena/language/vocabulary.ts';
import type { Cue } from '../../../engine/arena/state.ts';
import { atRank, figureField } from '../../../engine/effects/amounts.ts';
import { Language } from '../../../engine/effects/language.ts';
import { wordsFor } from '../../../engine/effects/vocabulary.ts';
import { figure, gives, say } from '../../../engine/effects/words.ts';
import { RECHARGING, refill } from './charges.ts';

const { verb } = wordsFor<Cue>();

const refillVerb = verb(
  "Hurries the recharge of one of the hero's actions.",
  {
    action: z.enum(RECHARGING).describe('Which.'),
    percent: figureField(1, 600).describe('How much, where 100 is one charge.'),
  },
  {
    run({ self, rank }, { action, percent }) {
      if (self) refill(self, action, atRank(percent, rank) / 100);
    },
    describe: ({ action, percent }, { rank }) =>
      say`recharge ${figure(atRank(percent, rank), '%')} of a ${action}`,
  },
);

/** The arena's language, and the hero's four actions. */
export const language = new Language<Cue>({
  ...ARENA_VOCABULARY,
  stats: [...ARENA_VOCABULARY.stats, 'charges'],
  triggers: {
    ...ARENA_VOCABULARY.triggers,
    throw: vital(trigger('When you throw')),
    spin: vital(trigger('When you spin')),
    dash: vital(trigger('When you dash')),
    spell: vital({ describe: () => say`When you cast${gives('energy')}` }),
  },
  verbs: { ...ARENA_VOCABULARY.verbs, refill: refillVerb },
  nouns: { coin: 'gem', coins: 'gems' },
});

/** Made once, so that the parts which they share are the same schemas. */
export const arenaSchemas = arenaKinds(language);
