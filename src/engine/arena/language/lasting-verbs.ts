// Verbs that make zones, and that work on statuses and zones already there.

import * as z from 'zod';
import { idOf } from '../../content/fields.ts';
import { ticksIn } from '../../core/game.ts';
import { clamp } from '../../core/maths.ts';
import { atRank, figureField, tagField } from '../../effects/amounts.ts';
import { seconds } from '../../effects/describe.ts';
import { type Voice, wordsFor } from '../../effects/vocabulary.ts';
import { entry, say, type Words } from '../../effects/words.ts';
import { type Cue, NOBODY, type Status, type Zone } from '../state.ts';
import { lastingTagged, metres } from '../wording.ts';
import { openZone, resize } from '../zones.ts';
import { amounts } from './measures.ts';
import {
  bodiesOf,
  bodyAt,
  describePlace,
  describeTarget,
  placesOf,
  whereField,
  whoField,
  zonesOf,
  zonesSchema,
} from './targets.ts';

const { verb } = wordsFor<Cue>();

/** However often it is prolonged, nothing has more than this left. */
const MOST_SECONDS_LEFT = 12;
const MOST_STORED = 1e6;

const statusesSchema = z.strictObject({
  statuses: tagField.describe('The statuses with this tag.'),
  on: whoField.default('other').describe('Whose.'),
});
const whatField = z.union([statusesSchema, zonesSchema]);
type What = z.output<typeof whatField>;

function lastingsOf(cue: Cue, what: What | undefined): (Status | Zone)[] {
  if (!what) return cue.holder ? [cue.holder] : [];
  if ('zones' in what) return zonesOf(cue, what);
  // A burn is stoked at every hit, and `flatMap` is several times slower than this.
  const found: Status[] = [];
  for (const { statuses } of bodiesOf(cue, what.on)) {
    for (const status of statuses) {
      if (status.ticksLeft > 0 && status.type.tags.includes(what.statuses)) found.push(status);
    }
  }
  return found;
}

function describeWhat(what: What, voice: Voice): Words {
  if ('zones' in what) return describeTarget(what, voice);
  return say`${lastingTagged(what.statuses)} on ${describeTarget(what.on, voice)}`;
}

export const lastingVerbs = {
  zone: verb(
    'Opens a zone.',
    {
      zone: idOf('zones', 'The id of the zone.'),
      at: whereField.default('here').describe('Where.'),
      follows: z
        .boolean()
        .default(false)
        .describe('It moves with the body that it is put on, and ends with it.'),
    },
    {
      run(cue, { zone, at, follows }) {
        const type = cue.world.content.zones.get(zone);
        for (const place of placesOf(cue, at)) {
          const anchor = follows ? bodyAt(place) : undefined;
          if (anchor?.health !== 0) openZone(cue.world, type, cue.origin, place, anchor?.id ?? NOBODY);
        }
      },
      describe: ({ zone, at, follows }, voice) =>
        say`${follows ? 'put' : 'open'} ${entry('zones', zone)}${describePlace(follows ? 'on' : 'at', at, voice)}`,
    },
  ),

  store: verb(
    'Puts an amount by in a status or a zone, for the "stored" measure.',
    {
      amount: amounts.field.describe('How much.'),
      in: whatField.optional().describe("Where. Left out, in the rule's own status or zone."),
    },
    {
      run(cue, args) {
        const amount = amounts.of(cue, args.amount);
        for (const lasting of lastingsOf(cue, args.in))
          lasting.stored = clamp(lasting.stored + amount, 0, MOST_STORED);
      },
      describe: (args, voice) =>
        say`store ${amounts.describe(args.amount, voice.rank, 'damage')}${args.in && say` in ${describeWhat(args.in, voice)}`}`,
    },
  ),

  prolong: verb(
    `Adds time to statuses or zones, until they have ${MOST_SECONDS_LEFT} s left.`,
    {
      what: whatField.describe('Which.'),
      seconds: figureField(0.01, MOST_SECONDS_LEFT).describe('How much.'),
    },
    {
      run(cue, args) {
        for (const lasting of lastingsOf(cue, args.what)) {
          const longer = lasting.ticksLeft + ticksIn(atRank(args.seconds, cue.rank));
          lasting.ticksLeft = Math.max(lasting.ticksLeft, Math.min(ticksIn(MOST_SECONDS_LEFT), longer));
        }
      },
      describe: (args, voice) =>
        say`prolong ${describeWhat(args.what, voice)} by ${seconds(args.seconds, voice)}`,
    },
  ),

  end: verb(
    'Ends statuses or zones now, which sets off their last rules.',
    { what: whatField.describe('Which.') },
    {
      run(cue, { what }) {
        for (const lasting of lastingsOf(cue, what)) lasting.ticksLeft = 0;
      },
      describe: ({ what }, voice) => say`set off ${describeWhat(what, voice)} at once`,
    },
  ),

  grow: verb(
    'Widens zones.',
    {
      what: zonesSchema.describe('Which.'),
      by: figureField(0.1, 300).describe('Added to the radius.'),
      upTo: z.number().min(8).max(900).describe('It adds nothing past this radius.'),
    },
    {
      run(cue, { what, by, upTo }) {
        for (const zone of zonesOf(cue, what)) {
          resize(zone, Math.max(zone.radius, Math.min(upTo, zone.radius + atRank(by, cue.rank))));
        }
      },
      describe: ({ what, by, upTo }, voice) =>
        say`widen ${describeTarget(what, voice)} by ${metres(atRank(by, voice.rank))}, up to ${metres(upTo)}`,
    },
  ),

  gather: verb(
    'Moves zones to where it happened.',
    { what: zonesSchema.describe('Which.') },
    {
      run(cue, { what }) {
        for (const zone of zonesOf(cue, what)) {
          zone.x = cue.event.x;
          zone.y = cue.event.y;
        }
      },
      describe: ({ what }, voice) => say`drag ${describeTarget(what, voice)} to it`,
    },
  ),
};
