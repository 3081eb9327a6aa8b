import * as z from 'zod';
import type { Fields } from '../../../engine/arena/definitions.ts';
import { radians } from '../../../engine/arena/geometry.ts';
import { ARENA_VOCABULARY } from '../../../engine/arena/language/vocabulary.ts';
import { STEPS_FOR_A_VOLLEY } from '../../../engine/arena/limits.ts';
import type { ArenaContent, Body, Cue } from '../../../engine/arena/state.ts';
import type { Move } from '../../../engine/arena/types.ts';
import { idOf } from '../../../engine/content/fields.ts';
import { Language } from '../../../engine/effects/language.ts';
import { wordsFor } from '../../../engine/effects/vocabulary.ts';
import { assemble } from './gun/assembly.ts';
import { aimOf, fire } from './gun/firing.ts';
import type { Armoury } from './gun/parts.ts';

const { verb } = wordsFor<Cue>();

const shootFields = {
  gun: idOf('guns', 'The id of the gun.'),
  degrees: z.number().min(-360).max(360).default(0).describe('From its aim, at the first shot of a move.'),
  turnDegrees: z.number().min(-360).max(360).default(0).describe('Added to that at each repeat.'),
};
export type Shooting = Fields<typeof shootFields>;

export function angleOfShot(tank: Body, { degrees, turnDegrees }: Shooting): number {
  return aimOf(tank) + radians(degrees + turnDegrees * (tank.act?.done ?? 0));
}

export function shootingIn({ actions }: Move<Cue>): Shooting[] {
  return actions.filter(({ name }) => name === 'shoot').map(({ args }) => args as Shooting);
}

const shoot = verb(
  "Among a move's actions, fires a gun, if the tank has the mana. The move is its reload.",
  shootFields,
  {
    run({ world, self, act }, args) {
      // Only this game's content has this verb, and that content has guns.
      const gun = (world.content as ArenaContent & Armoury).guns.find(args.gun);
      if (!self || !gun || !act || act.stage === 'windUp' || !world.queue.affords(STEPS_FOR_A_VOLLEY)) return;
      fire(world, self, assemble(gun.row), angleOfShot(self, args));
    },
    describe: () => ['fire its gun'],
  },
);

/** The arena's language, with guns. */
export const language = new Language<Cue>({
  ...ARENA_VOCABULARY,
  stats: [...ARENA_VOCABULARY.stats, 'energyRegen'],
  verbs: { ...ARENA_VOCABULARY.verbs, shoot },
  nouns: { energy: 'mana', 'maximum energy': 'maximum mana', 'energy a second': 'mana a second' },
});
