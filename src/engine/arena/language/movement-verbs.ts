// Verbs that move their bearer.

import * as z from 'zod';
import { ticksIn } from '../../core/game.ts';
import { least } from '../../core/maths.ts';
import { pickOne } from '../../core/random.ts';
import { wordsFor } from '../../effects/vocabulary.ts';
import { figure, say } from '../../effects/words.ts';
import { lengthField } from '../definitions.ts';
import { ahead, distance } from '../geometry.ts';
import { STEPS_FOR_A_DEED } from '../limits.ts';
import { laneOf, rush, setDown } from '../motion.ts';
import type { Cue } from '../state.ts';
import { metres } from '../wording.ts';

const { verb } = wordsFor<Cue>();

const SPOTS_TRIED = 6;

const secondsField = z.number().min(0.05).max(10).describe('How long it takes.');

export const chargeFields = {
  distance: lengthField.describe('How far.'),
  seconds: secondsField,
  amount: z.number().min(0).max(10_000).describe('The damage to each enemy that it runs into.'),
};

export const movementVerbs = {
  charge: verb('The bearer runs straight toward its aim, until a wall stops it.', chargeFields, {
    run({ world, self }, args) {
      if (!self) return;
      const { angle, length } = laneOf(world.arena, self, args.distance);
      const ticks = Math.ceil(ticksIn(args.seconds) * (length / args.distance || 1));
      rush(world, self, ahead(self, angle, length), ticks, { damage: args.amount });
    },
    describe: (args) => say`charge ${metres(args.distance)} for ${figure(args.amount)} damage`,
  }),

  burrow: verb(
    'The bearer goes under the floor, out of reach, and comes up at its aim.',
    { seconds: secondsField },
    {
      run({ world, self }, { seconds }) {
        if (!self || !world.queue.affords(STEPS_FOR_A_DEED)) return;
        const to = world.arena.layout.terrain.roomFor({ x: self.aimX, y: self.aimY }, self.radius);
        rush(world, self, to, ticksIn(seconds), { burrows: true });
      },
      describe: ({ seconds }) => say`burrow for ${figure(seconds, ' s')}`,
    },
  ),

  blink: verb(
    'The bearer vanishes, and appears on a random tile.',
    { distance: lengthField.describe('About how far from its aim.') },
    {
      run({ world, self }, args) {
        if (!self || !world.queue.affords(STEPS_FOR_A_DEED)) return;
        const { luck, layout } = world.arena;
        const from = { x: self.x, y: self.y };
        const spots = Array.from({ length: SPOTS_TRIED }, () => pickOne(luck, layout.terrain.floor));
        const aim = { x: self.aimX, y: self.aimY };
        setDown(world, self, least(spots, (spot) => Math.abs(distance(spot, aim) - args.distance)) ?? self);
        world.emit({ type: 'blinked', bodyId: self.id, x: self.x, y: self.y, from });
      },
      describe: (args) => say`blink to ${metres(args.distance)} away`,
    },
  ),
};
