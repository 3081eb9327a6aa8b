// Verbs that do something to bodies.

import * as z from 'zod';
import { idOf } from '../../content/fields.ts';
import { ticksIn } from '../../core/game.ts';
import { atRank, figureField } from '../../effects/amounts.ts';
import { seconds } from '../../effects/describe.ts';
import { wordsFor } from '../../effects/vocabulary.ts';
import { entry, figure, say } from '../../effects/words.ts';
import { afflict } from '../afflict.ts';
import { passedTo } from '../bodies.ts';
import { dealDamage, push, stun } from '../damage.ts';
import { lengthField, tagsField } from '../definitions.ts';
import { heal } from '../health.ts';
import type { Cue, Origin } from '../state.ts';
import { giving, metres } from '../wording.ts';
import { amounts } from './measures.ts';
import { bodiesOf, describeTarget, whoField } from './targets.ts';

const { verb } = wordsFor<Cue>();

export const damageFields = {
  amount: amounts.field.describe('The damage.'),
  knock: lengthField.default(0).describe('How far it pushes. Damage that pushes also staggers.'),
  tags: tagsField.optional().describe("The damage's tags, in place of its bearer's."),
};

export function tagged(origin: Origin, tags: readonly string[] | undefined): Origin {
  return tags ? passedTo(origin, { name: origin.source, tags }) : origin;
}

const toOther = whoField.default('other').describe('Whom it is done to.');
const toSelf = whoField.default('self').describe('Whom it is done to.');

export const bodyVerbs = {
  damage: verb(
    "Hurts the caster's enemies, through the whole damage function.",
    { ...damageFields, to: toOther },
    {
      run(cue, { to, amount, knock, tags }) {
        const origin = tagged(cue.origin, tags);
        const blow = { origin, amount: amounts.of(cue, amount), knock, from: cue.event, isShot: false };
        if (blow.amount <= 0) return;
        for (const body of bodiesOf(cue, to)) {
          if (body.team !== origin.team) dealDamage(cue.world, body, blow);
        }
      },
      describe: ({ to, amount, tags }, voice) =>
        say`deal ${amounts.describe(amount, voice.rank, 'damage')} to ${describeTarget(to, voice)}${giving(tags)}`,
    },
  ),

  heal: verb(
    'Restores health.',
    { amount: amounts.field.describe('How much.'), to: toSelf },
    {
      run(cue, { to, amount }) {
        for (const body of bodiesOf(cue, to))
          heal(cue.world, body, amounts.of(cue, amount), cue.self ?? body);
      },
      describe: ({ amount }, { rank }) => say`restore ${amounts.describe(amount, rank, 'health')}`,
    },
  ),

  armour: verb(
    'Adds to the second bar, which is drained first and prevents stagger.',
    {
      amount: amounts.field.describe('How much.'),
      upTo: figureField(1, 10_000).optional().describe('It adds nothing past this total.'),
      to: toSelf,
    },
    {
      run(cue, { to, amount, upTo = 10_000 }) {
        for (const body of bodiesOf(cue, to)) {
          const total = Math.min(
            Math.floor(atRank(upTo, cue.rank)),
            body.armour + Math.round(amounts.of(cue, amount)),
          );
          if (total <= body.armour) continue;
          body.armour = total;
          cue.world.emit({ type: 'armoured', bodyId: body.id, x: body.x, y: body.y });
        }
      },
      describe: ({ amount, upTo }, { rank }) =>
        say`gain ${amounts.describe(amount, rank, 'armour')}${upTo !== undefined && say`, up to ${figure(atRank(upTo, rank))}`}`,
    },
  ),

  afflict: verb(
    'Puts a status on a body.',
    { status: idOf('statuses', 'The id of the status.'), to: toOther },
    {
      run(cue, { to, status }) {
        const type = cue.world.content.statuses.get(status);
        for (const body of bodiesOf(cue, to)) afflict(cue.world, body, type, cue.origin);
      },
      describe: ({ to, status }, voice) =>
        to === 'self' && voice.self === 'you'
          ? say`gain ${entry('statuses', status)}`
          : say`inflict ${entry('statuses', status)} on ${describeTarget(to, voice)}`,
    },
  ),

  push: verb(
    'Pushes bodies away from where it happened, or pulls them toward it.',
    {
      distance: z.number().min(-900).max(900).describe('How far. A negative one pulls.'),
      from: z.enum(['here', 'self']).default('here').describe('The point pushed from.'),
      to: toOther,
    },
    {
      run(cue, { to, distance, from }) {
        for (const body of bodiesOf(cue, to))
          push(body, (from === 'self' && cue.self) || cue.event, distance);
      },
      describe: ({ to, distance }, voice) =>
        say`${distance < 0 ? 'pull' : 'push'} ${describeTarget(to, voice)} by ${metres(Math.abs(distance))}`,
    },
  ),

  stun: verb(
    'Stops creatures, and calls off what they were winding up. It does nothing to a boss or the hero.',
    { seconds: figureField(0.05, 30).describe('For how long.'), to: toOther },
    {
      run(cue, args) {
        const { world } = cue;
        for (const body of bodiesOf(cue, args.to)) {
          if (!stun(body, ticksIn(atRank(args.seconds, cue.rank)))) continue;
          world.emit({ type: 'stunned', bodyId: body.id, x: body.x, y: body.y });
        }
      },
      describe: (args, voice) =>
        say`stun ${describeTarget(args.to, voice)} for ${seconds(args.seconds, voice)}`,
    },
  ),
};
