import * as z from 'zod';
import { lookOf } from '../../content/fields.ts';
import { ticksIn } from '../../core/game.ts';
import { cos, sin } from '../../core/maths.ts';
import { wordsFor } from '../../effects/vocabulary.ts';
import { say } from '../../effects/words.ts';
import { lengthField } from '../definitions.ts';
import { WILD } from '../events.ts';
import { ahead } from '../geometry.ts';
import { STEPS_FOR_A_DEED } from '../limits.ts';
import { type Cue, NOBODY } from '../state.ts';
import { casterStat } from '../stats.ts';
import { placeStrike } from '../strikes.ts';
import { STOPS_SHOTS } from '../terrain.ts';
import { giving, metres } from '../wording.ts';
import { damageFields, tagged } from './body-verbs.ts';
import { amounts } from './measures.ts';
import { anglesOf, atField, patternFields, scattered, several } from './patterns.ts';
import { bodyAt, describePlace, placesOf, reachOf } from './targets.ts';

const { verb } = wordsFor<Cue>();

export const strike = verb(
  "Hits an area: a circle, or a line if it has a length. Among a move's warnings, it lands with the wind-up.",
  {
    ...damageFields,
    ...patternFields,
    at: atField,
    look: lookOf('strikes'),
    radius: lengthField.default(0).describe("Half a line's width. At a zone, 0 means the zone's own radius."),
    length: lengthField.default(0).describe('Of a line. Cover cuts it short.'),
    offset: lengthField.default(0).describe('It starts this far out in its direction.'),
    scatter: lengthField.default(0).describe('It lands at random within this distance.'),
    seconds: z.number().min(0).max(30).default(0).describe('Its delay.'),
    gap: z
      .number()
      .min(0)
      .max(10)
      .default(0)
      .describe('Each of several is this many seconds after the last.'),
    reckless: z.boolean().default(false).describe('It hurts both sides, and so always gives warning.'),
    follows: z.boolean().default(false).describe('Until it lands, it moves with the body that it is put on.'),
  },
  {
    run(cue, args) {
      const { world, self } = cue;
      const origin = tagged(args.reckless ? { ...cue.origin, team: WILD } : cue.origin, args.tags);
      const { terrain } = world.arena.layout;
      const windUp = cue.act?.stage === 'windUp' ? cue.act : undefined;
      for (const place of placesOf(cue, args.at)) {
        const radius = args.radius > 0 ? casterStat(world, origin, 'area', args.radius) : reachOf(place);
        for (const [index, angle] of anglesOf(cue, place, args).entries()) {
          if (!world.queue.affords(STEPS_FOR_A_DEED + world.arena.bodies.length)) return;
          const { x, y } = terrain.nearby(scattered(cue, ahead(place, angle, args.offset), args.scatter));
          const reach = [cos(angle) * args.length, sin(angle) * args.length] as const;
          placeStrike(world, {
            x,
            y,
            radius,
            angle,
            length: args.length * terrain.freeShare(x, y, ...reach, STOPS_SHOTS),
            origin,
            look: args.look,
            damage: Math.max(0, amounts.of(cue, args.amount)),
            knock: args.knock,
            totalTicks: (windUp?.ticksLeft ?? 0) + ticksIn(args.seconds + args.gap * index),
            followId: (args.follows && bodyAt(place)?.id) || NOBODY,
            tiedId: (windUp && self?.id) || NOBODY,
            fromX: self?.x ?? x,
            fromY: self?.y ?? y,
          });
        }
      }
    },
    describe(args, voice) {
      const extent =
        args.length > 0
          ? say` along ${metres(args.length)}`
          : args.radius > 0 && say` within ${metres(args.radius)}`;
      const damage = say`${several(args.count, voice)}${amounts.describe(args.amount, voice.rank, 'damage')}`;
      return say`strike${describePlace('at', args.at, voice)} for ${damage}${extent}${args.reckless && ', to friend and foe alike'}${giving(args.tags)}`;
    },
  },
);
