// Verbs for a shot's own rules, and its spells'. Anywhere else they do nothing.

import * as z from 'zod';
import { ticksIn } from '../../core/game.ts';
import { cos, sin } from '../../core/maths.ts';
import { wordsFor } from '../../effects/vocabulary.ts';
import { figure, listed, say } from '../../effects/words.ts';
import { ahead, bearing, fanAngle, type Point, radians } from '../geometry.ts';
import { addShot, bequeath, hasRoomForShot, launch } from '../launch.ts';
import {
  MAX_GENERATIONS,
  MAX_SHOT_DAMAGE,
  MAX_SHOT_RADIUS,
  STEPS_FOR_A_SHOT,
  STEPS_FOR_A_VOLLEY,
} from '../limits.ts';
import { spend } from '../shot-endings.ts';
import { type Cue, type Flight, NOBODY, OUTWARD, SPENT } from '../state.ts';
import { angleOf } from './targets.ts';

const { verb } = wordsFor<Cue>();

/** What is cast at a hit starts this far back from the body, so that only what is aimed at it hits it. */
const STANDOFF = 24;
/** In units a tick: the pieces of a shot that had come to a halt still fly apart. */
const SLOWEST_PIECE = 5;

function castingPoint({ world, event }: Cue): Point {
  const { other } = event;
  const { terrain } = world.arena.layout;
  const clear = other ? ahead(other, bearing(other, event), other.radius + STANDOFF) : event;
  return terrain.inOpen(other && !terrain.sees(other, clear) ? other : clear);
}

const splitFields = {
  count: z.int().min(2).max(12).describe('How many pieces.'),
  degrees: z.number().min(0).max(360).describe('From the first to the last. 360 makes a ring.'),
  percent: z.number().min(1).max(100).describe("Each piece's share of the damage."),
  seconds: z
    .number()
    .min(0.1)
    .max(5)
    .describe('The pieces fly for what time the shot had left, or this if it is more.'),
  replaces: z.boolean().default(false).describe('The shot itself goes, and sets off nothing more.'),
};

/** The pieces are as the shot is now, without the spell that split it. A second such spell splits them again. */
function splitShot(
  cue: Cue,
  { shot, spell, angle }: Flight,
  args: z.output<z.ZodObject<typeof splitFields>>,
) {
  const { world, event } = cue;
  const own = spell ? shot.spells.indexOf(spell) : -1;
  const recipe = {
    type: shot.type,
    spells: shot.spells.filter((_, at) => at !== own),
    payload: shot.payload,
  };
  const { x, y } = shot.orbit > 0 ? shot : world.arena.layout.terrain.inOpen(event);
  const spared = event.other?.id ?? shot.struck.at(-1) ?? NOBODY;
  const ticks = Math.max(shot.ticksLeft, ticksIn(args.seconds));
  const damage = (shot.damage * args.percent) / 100;
  let unfired = 0;
  for (let index = 0; index < args.count; index++) {
    if (!hasRoomForShot(world, shot.team) || !world.queue.affords(STEPS_FOR_A_SHOT)) {
      unfired += damage;
      continue;
    }
    const heading = angle + fanAngle(index, args.count, radians(args.degrees));
    const muzzle = { x, y, angle: heading, spared, generation: shot.generation + 1 };
    const piece = addShot(world, recipe, shot.origin, muzzle, shot, ticks);
    piece.damage = damage;
    piece.radius = Math.max(1, shot.radius * 0.8);
    piece.casts = shot.casts;
    piece.speed = Math.max(SLOWEST_PIECE, shot.speed);
    piece.vx = cos(heading) * piece.speed;
    piece.vy = sin(heading) * piece.speed;
  }
  if (unfired > 0) bequeath(world, shot.team, unfired);
  world.emit({ type: 'split', x, y, team: shot.team, look: shot.type.look });
}

export const shotVerbs = {
  cast: verb(
    "Fires the shot's payload from where it is.",
    {
      most: z.int().min(1).max(24).default(1).describe('One shot casts no more often than this.'),
      toward: z
        .enum(['onward', 'nearest'])
        .default('onward')
        .describe('The way it was flying, or at the nearest other enemy.'),
    },
    {
      run(cue, { most, toward }) {
        const { world, flight } = cue;
        if (!flight || flight.shot.casts >= most || flight.shot.generation >= MAX_GENERATIONS) return;
        const { shot } = flight;
        const { x, y } = castingPoint(cue);
        const angle = toward === 'onward' ? flight.angle : angleOf(cue, cue.event, toward);
        const generation = shot.generation + 1;
        shot.casts++;
        for (const recipe of shot.payload) {
          if (!world.queue.affords(STEPS_FOR_A_VOLLEY)) return;
          launch(world, recipe, shot.origin, {
            x,
            y,
            angle,
            spared: NOBODY,
            generation,
          });
          world.emit({ type: 'fired', x, y, team: shot.team, look: recipe.type.look, angle, generation });
        }
      },
      describe: ({ most, toward }) =>
        say`cast the next projectile${toward === 'nearest' && ' at the nearest enemy'}${most > 1 && say`, up to ${figure(most)} times`}`,
    },
  ),

  split: verb('Breaks the shot into smaller copies of itself.', splitFields, {
    run(cue, args) {
      const { flight } = cue;
      if (!flight || flight.shot.generation >= MAX_GENERATIONS) return;
      if (args.replaces && flight.shot.leg === SPENT) return;
      if (args.replaces) spend(cue.world, flight.shot);
      splitShot(cue, flight, args);
    },
    describe: ({ count, percent }) =>
      say`split into ${figure(count)}, each with ${figure(percent, '%')} of the damage`,
  }),

  swell: verb(
    'Makes the shot stronger or bigger from now on.',
    {
      damage: z.number().min(0).max(1000).default(0).describe('Added to its damage.'),
      radius: z.number().min(0).max(20).default(0).describe('Added to its radius.'),
    },
    {
      run({ flight }, { damage, radius }) {
        if (!flight) return;
        const { shot } = flight;
        shot.damage = Math.min(MAX_SHOT_DAMAGE, shot.damage + damage);
        shot.radius = Math.max(shot.radius, Math.min(MAX_SHOT_RADIUS, shot.radius + radius));
      },
      describe: ({ damage, radius }) =>
        listed(
          [damage > 0 && say`gain ${figure(damage)} damage`, radius > 0 && ['grow']].filter(
            (part) => part !== false,
          ),
        ),
    },
  ),

  turn: verb(
    'Points the shot another way at once.',
    {
      toward: z
        .enum(['aim', 'nearest', 'random'])
        .describe("Its owner's aim, the nearest enemy, or anywhere."),
    },
    {
      run(cue, { toward }) {
        const shot = cue.flight?.shot;
        if (shot?.leg !== OUTWARD || !cue.world.queue.affords(cue.world.arena.bodies.length)) return;
        const angle = angleOf(cue, shot, toward);
        shot.vx = cos(angle) * shot.speed;
        shot.vy = sin(angle) * shot.speed;
      },
      describe: ({ toward }) => [
        { aim: 'turn toward the aim', nearest: 'turn toward the nearest enemy', random: 'turn at random' }[
          toward
        ],
      ],
    },
  ),
};
