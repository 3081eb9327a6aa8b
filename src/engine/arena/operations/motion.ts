// Operations on how a shot flies.

import * as z from 'zod';
import { TICKS_PER_SECOND, ticksIn } from '../../core/game.ts';
import { atRank, type Figure, figureField } from '../../effects/amounts.ts';
import { figure, say, type Words } from '../../effects/words.ts';
import { radians } from '../geometry.ts';
import { metres } from '../wording.ts';
import { operation } from './operation.ts';

const ORBIT_REHIT_TICKS = TICKS_PER_SECOND / 2;
/** No kind of tile. */
const NOTHING = 0;

function degreesField(least: number) {
  return figureField(least, 1440).describe('The turn, in degrees a second.');
}

function turnOf(degrees: Figure, rank: number): number {
  return radians(atRank(degrees, rank)) / TICKS_PER_SECOND;
}

function describeTurn(phrase: string, degrees: Figure, rank: number): Words {
  return say`${phrase} at ${figure(Math.abs(atRank(degrees, rank)), '°')} a second`;
}

function turning(field: 'guiding' | 'curve' | 'spiral', about: string, phrase: string) {
  return operation(
    about,
    { degrees: degreesField(field === 'guiding' ? 0 : -1440) },
    {
      run(volley, { degrees }, rank) {
        for (const course of volley) course[field] += turnOf(degrees, rank);
      },
      describe: ({ degrees }, rank) => describeTurn(phrase, degrees, rank),
    },
  );
}

export const motionOperations = {
  home: operation(
    'Steers toward the nearest enemy.',
    {
      degrees: degreesField(0),
      ahead: z
        .number()
        .min(0)
        .max(400)
        .default(0)
        .describe('Nearness is measured from this far in front, which favours what was aimed at.'),
    },
    {
      run(volley, { degrees, ahead }, rank) {
        for (const course of volley) {
          course.homing += turnOf(degrees, rank);
          course.foresight = Math.max(course.foresight, ahead);
        }
      },
      describe: ({ degrees }, rank) => describeTurn('seeks enemies', degrees, rank),
    },
  ),
  guide: turning('guiding', "Steers toward its owner's aim.", 'follows the aim'),
  curve: turning('curve', 'Turns steadily; clockwise if positive.', 'curves'),
  weave: operation(
    'Swings from side to side.',
    {
      degrees: degreesField(0),
      centred: z
        .boolean()
        .optional()
        .describe('It swings about its line. Otherwise, between that and the right.'),
    },
    {
      run(volley, { degrees, centred = false }, rank) {
        for (const course of volley) {
          course.weave += turnOf(degrees, rank);
          course.isCentred ||= centred;
        }
      },
      describe: ({ degrees }, rank) => describeTurn('weaves', degrees, rank),
    },
  ),
  spiral: turning('spiral', 'Turns less and less, and so spirals outward.', 'spirals, starting'),

  scatter: operation(
    'Leaves at a random angle.',
    { degrees: z.number().min(0).max(180).describe('The most, to either side.') },
    {
      run(volley, { degrees }) {
        for (const course of volley) course.wobble += radians(degrees);
      },
      describe: ({ degrees }) => say`strays by up to ${figure(degrees, '°')}`,
    },
  ),

  accelerate: operation(
    'Speeds up in flight, or slows to a halt.',
    { percent: z.number().min(-900).max(900).describe('The rate, as a share of its speed each second.') },
    {
      run(volley, { percent }) {
        for (const course of volley) course.thrust += percent / 100 / TICKS_PER_SECOND;
      },
      describe: ({ percent }) => [percent < 0 ? 'slows to a halt' : 'speeds up'],
    },
  ),

  ghost: operation(
    "Flies through cover, though not through the room's walls.",
    {},
    {
      run(volley) {
        for (const course of volley) course.stoppedBy = NOTHING;
      },
      describe: () => ['flies through cover'],
    },
  ),

  orbit: operation(
    'Circles its owner, over any cover, and may hit the same enemy twice a second.',
    { radius: z.number().min(20).max(400).describe('How much further from its owner.') },
    {
      run(volley, { radius }) {
        for (const course of volley) {
          course.orbit += radius;
          course.rehitTicks ||= ORBIT_REHIT_TICKS;
          course.stoppedBy = NOTHING;
        }
      },
      describe: ({ radius }) => say`circles at ${metres(radius)}`,
    },
  ),

  return: operation(
    'Stops at its range or a wall, hangs, and flies back through everything. It hits each enemy once each way.',
    { hoverSeconds: figureField(0, 10).describe('How much longer it hangs.') },
    {
      run(volley, { hoverSeconds }, rank) {
        const ticks = ticksIn(atRank(hoverSeconds, rank));
        for (const course of volley) course.hoverTicks = Math.max(0, course.hoverTicks) + ticks;
      },
      describe: ({ hoverSeconds }, rank) =>
        say`hangs for ${figure(atRank(hoverSeconds, rank), ' s')}, then returns`,
    },
  ),
};
