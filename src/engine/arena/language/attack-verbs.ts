// Verbs that put something into the room: strikes, shots and creatures.

import * as z from 'zod';
import { idSchema } from '../../content/fields.ts';
import { ticksIn } from '../../core/game.ts';
import { cos, sin } from '../../core/maths.ts';
import { rollFraction } from '../../core/random.ts';
import { atRank, type Figure, figureField } from '../../effects/amounts.ts';
import { type Voice, wordsFor } from '../../effects/vocabulary.ts';
import { entry, figure, say } from '../../effects/words.ts';
import { lengthField, lookField } from '../definitions.ts';
import { HEROES } from '../events.ts';
import { ahead, FULL_TURN, fanAngle, type Point, radians } from '../geometry.ts';
import { launch } from '../launch.ts';
import { eraseShots } from '../shot-endings.ts';
import { summon } from '../spawning.ts';
import { type Cue, NOBODY } from '../state.ts';
import { casterStat } from '../stats.ts';
import { placeStrike } from '../strikes.ts';
import { STOPS_SHOTS } from '../terrain.ts';
import { giving, metres } from '../wording.ts';
import { damageFields, tagged } from './body-verbs.ts';
import { amounts } from './measures.ts';
import {
  angleOf,
  bodyAt,
  describePlace,
  type Place,
  placesOf,
  reachOf,
  towardField,
  whereField,
} from './targets.ts';

const { verb } = wordsFor<Cue>();

const at = whereField.default('here').describe('Where.');
const count = figureField(1, 48).default(1).describe('How many.');

const patternFields = {
  count,
  toward: towardField,
  degrees: z.number().min(0).max(360).default(0).describe('The spread from first to last. 360 makes a ring.'),
  turnDegrees: z
    .number()
    .min(-360)
    .max(360)
    .default(0)
    .describe('Added to the direction at each repeat of a move.'),
};
export type Pattern = z.output<z.ZodObject<typeof patternFields>>;

export function anglesIn(
  { count, degrees, turnDegrees }: Pattern,
  rank: number,
  middle: number,
  repeat: number,
) {
  const length = Math.floor(atRank(count, rank));
  const turned = middle + radians(turnDegrees) * repeat;
  return Array.from({ length }, (_, index) => turned + fanAngle(index, length, radians(degrees)));
}

function anglesOf(cue: Cue, from: Point, pattern: Pattern): number[] {
  return anglesIn(pattern, cue.rank, angleOf(cue, from, pattern.toward), cue.self?.act?.done ?? 0);
}

function scattered({ world }: Cue, point: Point, scatter: number): Point {
  if (scatter === 0) return point;
  const { luck, layout } = world.arena;
  return layout.terrain.standable(
    ahead(point, rollFraction(luck) * FULL_TURN, Math.sqrt(rollFraction(luck)) * scatter),
  );
}

/** The enemy that a shot from here starts inside, as a splinter starts in what was hit. */
function startedIn({ event }: Cue, place: Place): number {
  return (place === event ? event.other : bodyAt(place))?.id ?? NOBODY;
}

function several(howMany: Figure, { rank }: Voice) {
  return atRank(howMany, rank) > 1 && say`${figure(Math.floor(atRank(howMany, rank)))} × `;
}

const strike = verb(
  "Hits an area: a circle, or a line if it has a length. Among a move's warnings, it lands with the wind-up.",
  {
    ...damageFields,
    ...patternFields,
    at,
    look: lookField,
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
    follows: z.boolean().default(false).describe('Until it lands, it moves with the body that it is put on.'),
  },
  {
    run(cue, args) {
      const { world, self } = cue;
      const origin = tagged(cue.origin, args.tags);
      const windUp =
        self?.act?.stage === 'windUp' && self.team === origin.team && !cue.holder ? self.act : undefined;
      for (const place of placesOf(cue, args.at)) {
        const radius = args.radius > 0 ? casterStat(world, origin, 'area', args.radius) : reachOf(place);
        anglesOf(cue, place, args).forEach((angle, index) => {
          const { x, y } = scattered(cue, ahead(place, angle, args.offset), args.scatter);
          const reach = [cos(angle) * args.length, sin(angle) * args.length] as const;
          placeStrike(world, {
            x,
            y,
            radius,
            angle,
            length: args.length * world.arena.layout.terrain.freeShare(x, y, ...reach, STOPS_SHOTS),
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
        });
      }
    },
    describe(args, voice) {
      const extent =
        args.length > 0
          ? say` along ${metres(args.length)}`
          : args.radius > 0 && say` within ${metres(args.radius)}`;
      const damage = say`${several(args.count, voice)}${amounts.describe(args.amount, voice.rank, 'damage')}`;
      return say`strike${describePlace('at', args.at, voice)} for ${damage}${extent}${giving(args.tags)}`;
    },
  },
);

export const attackVerbs = {
  strike,

  fire: verb(
    "Fires shots, which go through the caster's shot operations. They do not hit the body that they start in.",
    { shot: idSchema.describe('The id of the shot.'), from: at, ...patternFields },
    {
      run(cue, args) {
        const { world, origin } = cue;
        const type = world.content.shots.get(args.shot);
        for (const place of placesOf(cue, args.from)) {
          const spared = origin.team === HEROES ? startedIn(cue, place) : NOBODY;
          const angles = anglesOf(cue, place, args);
          const { x, y } = world.arena.layout.terrain.inOpen(place);
          for (const angle of angles) launch(world, type, origin, { x, y }, angle, spared);
          world.emit({ type: 'fired', x, y, team: origin.team, look: type.look, angle: angles[0] ?? 0 });
        }
      },
      describe: (args, voice) =>
        say`fire ${several(args.count, voice)}${entry('shots', args.shot)}${args.from !== 'self' && describePlace('from', args.from, voice)}`,
    },
  ),

  erase: verb(
    'Destroys enemy shots.',
    { at, radius: figureField(0, 3000).default(0).describe("At a zone, 0 means the zone's own radius.") },
    {
      run(cue, args) {
        const { world, origin } = cue;
        if (world.liveShots[origin.team] === world.arena.shots.length) return;
        for (const place of placesOf(cue, args.at)) {
          eraseShots(world, origin.team, {
            x: place.x,
            y: place.y,
            radius: atRank(args.radius, cue.rank) || reachOf(place),
          });
        }
      },
      describe(args, voice) {
        const radius = atRank(args.radius, voice.rank);
        return say`destroy enemy shots${radius > 0 && say` within ${metres(radius)}`}${describePlace('at', args.at, voice)}`;
      },
    },
  ),

  summon: verb(
    "Brings creatures in on the caster's side, up to their type's limit.",
    {
      creature: idSchema.describe('The id of the enemy or the ally.'),
      count,
      at,
      scatter: lengthField.default(0).describe('Each appears at random within this distance.'),
    },
    {
      run(cue, args) {
        const type = cue.world.content.bodies.get(args.creature);
        for (const place of placesOf(cue, args.at)) {
          for (let left = Math.floor(atRank(args.count, cue.rank)); left > 0; left--) {
            summon(cue.world, type, cue.origin, scattered(cue, place, args.scatter));
          }
        }
      },
      describe: (args, voice) =>
        say`summon ${several(args.count, voice)}${entry('bodies', args.creature)}${describePlace('at', args.at, voice)}`,
    },
  ),
};
