// Verbs for a shot's own rules, and its spells'. Anywhere else they do nothing.

import * as z from 'zod';
import { ticksIn } from '../../core/game.ts';
import { cos, sin } from '../../core/maths.ts';
import { wordsFor } from '../../effects/vocabulary.ts';
import { figure, listed, say } from '../../effects/words.ts';
import { passedTo } from '../bodies.ts';
import type { Fields } from '../definitions.ts';
import { ahead, bearing, fanAngle, type Point, radians } from '../geometry.ts';
import { addShot, bequeath, forgo, launch, roomForShots } from '../launch.ts';
import {
  MAX_GENERATIONS,
  MAX_SHOT_DAMAGE,
  MAX_SHOT_RADIUS,
  STEPS_FOR_A_SHOT,
  STEPS_FOR_A_VOLLEY,
} from '../limits.ts';
import { spend } from '../shot-endings.ts';
import { type Cue, type Flight, NOBODY, OUTWARD, type Shot } from '../state.ts';
import { angleOf } from './targets.ts';

const { verb } = wordsFor<Cue>();

/** What is cast at a hit starts this far back from the body, so that only what is aimed at it hits it. */
const STANDOFF = 24;
/** In units a tick: the pieces of a shot that had come to a halt still fly apart. */
const SLOWEST_PIECE = 5;
/** As a share of the shot's radius. */
const PIECE_SIZE = 0.8;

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
  replaces: z
    .boolean()
    .default(false)
    .describe('The shot itself goes, without ending, and neither casts nor splits again.'),
};

/** Pieces start where it happened, unless that is inside something that would stop them. */
function splittingPoint({ world, event }: Cue, shot: Shot): Point {
  const { terrain } = world.arena.layout;
  return shot.orbit === 0 && terrain.stopsAt(event, shot.stoppedBy) ? terrain.standable(event) : event;
}

/** The pieces are as the shot is now, without the spell that split it. A second such spell splits them again. */
function split(cue: Cue, { shot, spell, angle }: Flight, args: Fields<typeof splitFields>): void {
  const { world, event } = cue;
  const { type, payload, team } = shot;
  const own = spell ? shot.spells.indexOf(spell) : -1;
  const recipe = { type, spells: shot.spells.filter((_, at) => at !== own), payload };
  const origin = passedTo(shot.origin, type);
  const { x, y } = splittingPoint(cue, shot);
  const spared = event.other?.id ?? shot.struck.at(-1) ?? NOBODY;
  const generation = shot.generation + 1;
  const ticks = Math.max(shot.leg === OUTWARD ? shot.ticksLeft : 0, ticksIn(args.seconds));
  const damage = (shot.damage * args.count * args.percent) / 100;
  if (args.replaces) {
    spend(world, shot);
    // Rules that it has already set off still run, and none of them may make its pieces a second time.
    shot.generation = MAX_GENERATIONS;
  }

  const fitting = Math.min(args.count, roomForShots(world, team));
  const count = fitting > 0 && world.queue.affords(fitting * STEPS_FOR_A_SHOT) ? fitting : 0;
  if (count === 0) bequeath(world, team, damage);
  for (let index = 0; index < count; index++) {
    const heading = angle + fanAngle(index, count, radians(args.degrees));
    const piece = addShot(world, recipe, origin, { x, y, angle: heading, spared, generation }, shot, ticks);
    piece.damage = Math.min(MAX_SHOT_DAMAGE, damage / count);
    piece.radius = Math.max(1, shot.radius * PIECE_SIZE);
    piece.casts = shot.casts;
    piece.speed = Math.max(SLOWEST_PIECE, shot.speed);
    piece.vx = cos(heading) * piece.speed;
    piece.vy = sin(heading) * piece.speed;
  }
  world.emit({ type: 'split', x, y, team, look: type.look });
}

function cast(cue: Cue, { shot, angle: onward }: Flight, toward: 'onward' | 'nearest'): void {
  const { world } = cue;
  const { origin, team } = shot;
  const { x, y } = castingPoint(cue);
  const angle = toward === 'onward' ? onward : angleOf(cue, { x, y }, toward);
  const generation = shot.generation + 1;
  shot.casts++;
  for (const recipe of shot.payload) {
    if (roomForShots(world, team) > 0 && world.queue.affords(STEPS_FOR_A_VOLLEY)) {
      launch(world, recipe, origin, { x, y, angle, spared: NOBODY, generation });
      world.emit({ type: 'fired', x, y, team, look: recipe.type.look, angle, generation });
    } else {
      forgo(world, recipe, origin);
    }
  }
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
        const { flight } = cue;
        if (flight && flight.shot.casts < most && flight.shot.generation < MAX_GENERATIONS)
          cast(cue, flight, toward);
      },
      describe: ({ most, toward }) =>
        say`cast the next projectile${toward === 'nearest' && ' at the nearest enemy'}${most > 1 && say`, up to ${figure(most)} times`}`,
    },
  ),

  split: verb('Breaks the shot into smaller copies of itself.', splitFields, {
    run(cue, args) {
      const { flight } = cue;
      if (flight && flight.shot.generation < MAX_GENERATIONS) split(cue, flight, args);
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
