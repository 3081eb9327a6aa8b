import * as z from 'zod';
import { TICKS_PER_SECOND, ticksIn } from '../core/game.ts';
import { atRank, figureField, tagField } from '../effects/amounts.ts';
import { figure, say, type Words } from '../effects/words.ts';
import { fanAngle, radians } from './geometry.ts';
import { metres } from './wording.ts';

/** No volley is bigger, however its operations multiply it. */
const MAX_VOLLEY = 64;

/** How one shot will fly. Turns are in radians a tick. */
export interface Course {
  angle: number;
  pierce: number;
  bounces: number;
  ricochets: number;
  homing: number;
  curve: number;
  weave: number;
  orbit: number;
  /** How long it hangs at the end of its flight before it comes back; -1 if it does not. */
  hoverTicks: number;
}

export function straight(angle: number): Course {
  return {
    angle,
    pierce: 0,
    bounces: 0,
    ricochets: 0,
    homing: 0,
    curve: 0,
    weave: 0,
    orbit: 0,
    hoverTicks: -1,
  };
}

interface Operation<Args = unknown> {
  schema: z.ZodObject;
  /** Changes each course in place, and may add more to the volley. */
  run(volley: Course[], args: Args, rank: number): void;
  /** Follows the name of the shot: "seeks enemies". */
  describe(args: Args, rank: number): Words;
}

function operation<Shape extends z.ZodRawShape>(
  about: string,
  fields: Shape,
  behaviour: Omit<Operation<z.output<z.ZodObject<Shape>>>, 'schema'>,
): Operation {
  return { schema: z.strictObject(fields).describe(about), ...behaviour };
}

/** An operation that adds to one count of a course. */
function counting(field: 'pierce' | 'bounces' | 'ricochets', about: string, phrase: (count: Words) => Words) {
  return operation(
    about,
    { count: figureField(1, 999).describe('How many more times.') },
    {
      run(volley, { count }, rank) {
        for (const course of volley) course[field] += Math.round(atRank(count, rank));
      },
      describe: ({ count }, rank) => phrase(figure(atRank(count, rank))),
    },
  );
}

/** An operation that adds to one of the turns, which are summed each tick and so all compose. */
function turning(field: 'homing' | 'curve' | 'weave', about: string, phrase: string) {
  return operation(
    about,
    { degrees: figureField(field === 'curve' ? -1440 : 0, 1440).describe('The turn, in degrees a second.') },
    {
      run(volley, { degrees }, rank) {
        for (const course of volley) course[field] += radians(atRank(degrees, rank)) / TICKS_PER_SECOND;
      },
      describe: ({ degrees }, rank) =>
        say`${phrase} at ${figure(Math.abs(atRank(degrees, rank)), '°')} a second`,
    },
  );
}

export const SHOT_OPERATIONS: Readonly<Record<string, Operation>> = {
  fan: operation(
    'Turns each shot into several.',
    {
      count: z.int().min(2).max(24).describe('How many each becomes.'),
      degrees: z.number().min(0).max(360).describe('From the first to the last. 360 makes a ring.'),
    },
    {
      run(volley, { count, degrees }) {
        for (const course of volley.splice(0)) {
          for (let index = 0; index < count && volley.length < MAX_VOLLEY; index++) {
            volley.push({ ...course, angle: course.angle + fanAngle(index, count, radians(degrees)) });
          }
        }
      },
      describe: ({ count }) => say`becomes a fan of ${figure(count)}`,
    },
  ),
  home: turning('homing', 'Steers toward the nearest enemy.', 'seeks enemies'),
  curve: turning('curve', 'Turns steadily; clockwise if positive.', 'curves'),
  weave: turning('weave', 'Swings from side to side.', 'weaves'),
  pierce: counting('pierce', 'Flies on through enemies.', (count) => say`pierces ${count}`),
  bounce: counting('bounces', 'Bounces off walls.', (count) => say`bounces off walls ${count} times`),
  ricochet: counting('ricochets', 'Turns toward another enemy after a hit.', (count) => {
    return say`leaps on to another enemy ${count} times`;
  }),
  orbit: operation(
    'Circles its owner, and may hit the same enemy twice a second.',
    { radius: z.number().min(20).max(400).describe('How far from its owner.') },
    {
      run(volley, { radius }) {
        for (const course of volley) course.orbit = radius;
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

export interface ShotOperation {
  op: string;
  tag?: string | undefined;
}

const [firstSchema, ...otherSchemas] = Object.entries(SHOT_OPERATIONS).map(([name, { schema }]) =>
  schema.extend({
    op: z.literal(name).describe(schema.description ?? name),
    tag: tagField.optional().describe('It changes only the shots with this tag.'),
  }),
);

export const shotOperationsField = z
  .array(
    z.discriminatedUnion('op', [
      firstSchema as z.ZodObject,
      ...otherSchemas,
    ]) as z.ZodType as z.ZodType<ShotOperation>,
  )
  .max(8)
  .default([]);
