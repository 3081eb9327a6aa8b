// Operations on what a shot does when it meets something.

import * as z from 'zod';
import { ticksIn } from '../../core/game.ts';
import { atRank, figureField } from '../../effects/amounts.ts';
import { figure, listed, say, type Words } from '../../effects/words.ts';
import { metres } from '../wording.ts';
import { operation } from './operation.ts';

const SHORTEST_REHIT_TICKS = 4;

const countField = figureField(1, 999).describe('How many more times.');

function counting(field: 'pierce' | 'ricochets', about: string, phrase: (count: Words) => Words) {
  return operation(
    about,
    { count: countField },
    {
      run(volley, { count }, rank) {
        for (const course of volley) course[field] += Math.round(atRank(count, rank));
      },
      describe: ({ count }, rank) => phrase(figure(atRank(count, rank))),
    },
  );
}

function factor(about: string) {
  return z.number().min(0.05).max(10).default(1).describe(about);
}

function phrases(...parts: (Words | false)[]): Words {
  return listed(parts.filter((part) => part !== false));
}

export const contactOperations = {
  pierce: counting('pierce', 'Flies on through enemies.', (count) => say`pierces ${count}`),
  ricochet: counting('ricochets', 'Turns toward another enemy after a hit.', (count) => {
    return say`leaps on to another enemy ${count} times`;
  }),

  bounce: operation(
    'Bounces off walls.',
    {
      count: countField,
      afresh: z.boolean().optional().describe('After a bounce it may hit again those that it has hit.'),
    },
    {
      run(volley, { count, afresh = false }, rank) {
        for (const course of volley) {
          course.bounces += Math.round(atRank(count, rank));
          course.bouncesAfresh ||= afresh;
        }
      },
      describe: ({ count }, rank) => say`bounces off walls ${figure(atRank(count, rank))} times`,
    },
  ),

  grind: operation(
    'Passes through enemies, and hits each again while it touches them. Each further grind hits a third sooner.',
    { seconds: z.number().min(0.1).max(2).describe('Between hits.') },
    {
      run(volley, { seconds }) {
        for (const course of volley) {
          const sooner = course.rehitTicks > 0 ? Math.round((course.rehitTicks * 2) / 3) : ticksIn(seconds);
          course.rehitTicks = Math.max(SHORTEST_REHIT_TICKS, Math.min(sooner, ticksIn(seconds)));
        }
      },
      describe: ({ seconds }) => say`grinds through enemies, hitting every ${figure(seconds, ' s')}`,
    },
  ),

  stick: operation(
    'Lodges in the enemy or the wall that would have stopped it, and goes on hurting. Only then does it end.',
    { seconds: z.number().min(0.1).max(5).describe('For how much longer.') },
    {
      run(volley, { seconds }) {
        for (const course of volley) course.stickTicks += ticksIn(seconds);
      },
      describe: ({ seconds }) => say`sticks for ${figure(seconds, ' s')}`,
    },
  ),

  add: operation(
    'Adds to what each shot has so far.',
    {
      damage: z.number().min(0).max(1000).default(0).describe('Added to its damage.'),
      knock: z.number().min(0).max(600).default(0).describe('Added to how far it pushes.'),
    },
    {
      run(volley, { damage, knock }) {
        for (const course of volley) {
          course.damage += damage;
          course.knock += knock;
        }
      },
      describe: ({ damage, knock }) =>
        phrases(
          damage > 0 && say`deals ${figure(damage)} more damage`,
          knock > 0 && say`knocks enemies back ${metres(knock)}`,
        ),
    },
  ),

  scale: operation(
    'Multiplies what each shot has so far.',
    {
      damage: factor('Its damage.'),
      size: factor('Its radius.'),
      speed: factor('Its speed. It flies for as long as before, and so further.'),
      time: factor('How long it flies.'),
    },
    {
      run(volley, { damage, size, speed, time }) {
        for (const course of volley) {
          course.damage *= damage;
          course.radius *= size;
          course.speed *= speed;
          course.flightTicks *= time;
        }
      },
      describe({ damage, size, speed, time }) {
        const factors = Object.entries({ damage, size, speed, 'flight time': time });
        return say`has ${phrases(...factors.map(([name, by]) => by !== 1 && say`×${figure(by)} ${name}`))}`;
      },
    },
  ),
};
