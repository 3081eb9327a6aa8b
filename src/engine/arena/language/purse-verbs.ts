// Verbs for energy, coins and the price of power.

import * as z from 'zod';
import { wordsFor } from '../../effects/vocabulary.ts';
import { gives, needs, say } from '../../effects/words.ts';
import { PICKUP_KINDS } from '../events.ts';
import { loseHealth } from '../health.ts';
import { collect, dropPickup, gainCoins, gainEnergy } from '../pickups.ts';
import type { Cue } from '../state.ts';
import { amounts } from './measures.ts';
import { bodiesOf, whoField } from './targets.ts';

const { verb } = wordsFor<Cue>();

const NAMES = { coin: 'coins', energy: 'energy', health: 'health' };
const amount = amounts.field.describe('How much.');

export const purseVerbs = {
  gain: verb(
    'Gives the bearer energy or coins at once.',
    { what: z.enum(['energy', 'coin']).describe('Which.'), amount },
    {
      run(cue, args) {
        if (args.what === 'coin') gainCoins(cue.world, amounts.of(cue, args.amount));
        else if (cue.self) gainEnergy(cue.world, cue.self, amounts.of(cue, args.amount));
      },
      describe: (args, { rank }) =>
        say`gain ${amounts.describe(args.amount, rank, NAMES[args.what])}${args.what === 'energy' && needs('energy')}`,
    },
  ),

  pay: verb(
    'Takes from the bearer, as much as there is. Paying with health never kills, and is not damage.',
    { what: z.enum(PICKUP_KINDS).describe('What with.'), amount },
    {
      run(cue, args) {
        const { world, self } = cue;
        const price = Math.max(0, amounts.of(cue, args.amount));
        if (args.what === 'coin') gainCoins(world, -price);
        else if (self && args.what === 'energy') gainEnergy(world, self, -price);
        else if (self && self.health > 1 && Math.round(price) > 0) {
          const paid = Math.min(self.health - 1, Math.round(price));
          const { id: bodyId, x, y } = self;
          loseHealth(self, paid);
          world.emit({ type: 'paid', bodyId, x, y, amount: paid, from: { x, y } });
        }
      },
      describe: (args, { rank }) =>
        say`pay ${amounts.describe(args.amount, rank, NAMES[args.what])}${args.what === 'energy' && gives('energy')}`,
    },
  ),

  drop: verb(
    "Scatters a pickup. Coins come out of an enemy's spare coins, so none is a mine without a bottom.",
    {
      what: z.enum(PICKUP_KINDS).describe('Which.'),
      amount,
      from: whoField.default('other').describe('Whom it falls from.'),
    },
    {
      run(cue, args) {
        for (const body of bodiesOf(cue, args.from)) {
          const wanted = Math.round(amounts.of(cue, args.amount));
          const dropped = args.what === 'coin' ? Math.min(body.spareCoins, wanted) : wanted;
          if (dropped <= 0) continue;
          if (args.what === 'coin') body.spareCoins -= dropped;
          // A game may wait for the last pickup, so a rule that drops one for each collected must not keep it waiting.
          if (cue.world.arena.cleared) collect(cue.world, args.what, dropped, body);
          else dropPickup(cue.world, args.what, dropped, body);
        }
      },
      describe: (args, { rank }) => say`drop ${amounts.describe(args.amount, rank, NAMES[args.what])}`,
    },
  ),
};
