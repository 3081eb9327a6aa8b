// Operations that make one shot several.

import * as z from 'zod';
import { ticksIn } from '../../core/game.ts';
import { figure, say } from '../../effects/words.ts';
import type { Course } from '../course.ts';
import { fanAngle, radians } from '../geometry.ts';
import { operation } from './operation.ts';

const MIRROR_GAP = 7;
const RING_DEGREES = 360;
const BEHIND_DEGREES = 180;
/** The shot in front keeps most of the volley's room, since later flanks come out of it too. */
const FLANK_SHARE_OF_ROOM = 1 / 6;

const count = z.int().min(2).max(24).describe('How many each becomes.');

/** If the volley has no room for so many, each becomes as many as fit, which share the damage of the rest. */
function multiply(volley: Course[], wanted: number, vary: (copy: Course, index: number, of: number) => void) {
  for (const course of volley.splice(0)) {
    const copies = Math.min(wanted, course.room);
    course.room = Math.floor(course.room / copies);
    course.standsFor *= wanted / copies;
    for (let index = 0; index < copies; index++) {
      const copy = index === copies - 1 ? course : { ...course };
      if (copies > 1) vary(copy, index, copies);
      volley.push(copy);
    }
  }
}

export const numberOperations = {
  fan: operation(
    'Turns each shot into several, spread over an arc. A second ring fills the gaps of the first.',
    { count, degrees: z.number().min(0).max(360).describe('From the first to the last. 360 makes a ring.') },
    {
      run(volley, args) {
        multiply(volley, args.count, (copy, index, of) => {
          if (args.degrees < RING_DEGREES) {
            copy.angle += fanAngle(index, of, radians(args.degrees));
          } else {
            copy.angle += (index * copy.ringGap) / of;
            copy.ringGap /= of;
          }
        });
      },
      describe: (args) =>
        say`becomes a ${args.degrees === RING_DEGREES ? 'ring' : 'fan'} of ${figure(args.count)}`,
    },
  ),

  abreast: operation(
    'Turns each shot into several, side by side.',
    { count, gap: z.number().min(1).max(100).describe('Between one and the next.') },
    {
      run(volley, args) {
        multiply(volley, args.count, (copy, index, of) => {
          copy.side += (index - (of - 1) / 2) * args.gap;
        });
      },
      describe: (args) => say`becomes ${figure(args.count)} abreast`,
    },
  ),

  burst: operation(
    'Turns each shot into several, one after another.',
    { count, seconds: z.number().min(0.02).max(0.5).describe('Between one and the next.') },
    {
      run(volley, args) {
        multiply(volley, args.count, (copy, index) => {
          copy.delayTicks += index * ticksIn(args.seconds);
        });
      },
      describe: (args) => say`becomes a burst of ${figure(args.count)}`,
    },
  ),

  flank: operation(
    'Each shot that leaves straight ahead gains a copy to either side or, at 180 degrees, one behind.',
    { degrees: z.number().min(1).max(180).describe('How far from straight ahead.') },
    {
      run(volley, { degrees }) {
        const turns = degrees === BEHIND_DEGREES ? [degrees] : [-degrees, degrees];
        for (const course of volley.filter(({ angle }) => angle === 0)) {
          if (course.room <= turns.length) continue;
          const room = Math.max(1, Math.floor(course.room * FLANK_SHARE_OF_ROOM));
          for (const turn of turns) volley.push({ ...course, angle: radians(turn), room });
          course.room -= room * turns.length;
        }
      },
      describe: ({ degrees }) =>
        degrees === BEHIND_DEGREES
          ? ['also fires behind']
          : say`also fires ${figure(degrees, '°')} to either side`,
    },
  ),

  mirror: operation(
    'Gives each shot a twin that turns the other way. It mirrors only the turns that come before it.',
    {},
    {
      run(volley) {
        multiply(volley, 2, (copy, index) => {
          copy.side += MIRROR_GAP;
          if (index === 0) return;
          for (const turn of ['angle', 'side', 'curve', 'weave', 'spiral'] as const)
            copy[turn] = 0 - copy[turn];
        });
      },
      describe: () => ['gains a mirror image'],
    },
  ),
};
