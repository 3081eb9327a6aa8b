// Verbs that put something into the room: strikes, shots and creatures.

import { idOf } from '../../content/fields.ts';
import { sum } from '../../core/maths.ts';
import { atRank, figureField } from '../../effects/amounts.ts';
import { wordsFor } from '../../effects/vocabulary.ts';
import { entry, say } from '../../effects/words.ts';
import { lengthField } from '../definitions.ts';
import { HEROES } from '../events.ts';
import { launch, plainRecipe } from '../launch.ts';
import { MAX_GENERATIONS, STEPS_FOR_A_DEED } from '../limits.ts';
import { eraseShots } from '../shot-endings.ts';
import { summon } from '../spawning.ts';
import { type Cue, NOBODY } from '../state.ts';
import { metres } from '../wording.ts';
import { anglesOf, atField, countField, patternFields, scattered, several } from './patterns.ts';
import { strike } from './strike-verb.ts';
import { bodyAt, describePlace, type Place, placesOf, reachOf } from './targets.ts';

const { verb } = wordsFor<Cue>();

/** The enemy that a shot from here starts inside, as a splinter starts in what was hit. */
function startedIn({ event }: Cue, place: Place): number {
  return (place === event ? event.other : bodyAt(place))?.id ?? NOBODY;
}

export const fireFields = { shot: idOf('shots', 'The id of the shot.'), from: atField, ...patternFields };

export const attackVerbs = {
  strike,

  fire: verb(
    "Fires shots, which go through the caster's shot operations. They do not hit the body that they start in.",
    fireFields,
    {
      run(cue, args) {
        const { world, origin } = cue;
        const type = world.content.shots.get(args.shot);
        const generation = cue.flight ? cue.flight.shot.generation + 1 : 0;
        if (generation > MAX_GENERATIONS) return;
        for (const place of placesOf(cue, args.from)) {
          const spared = origin.team === HEROES ? startedIn(cue, place) : NOBODY;
          const angles = anglesOf(cue, place, args);
          if (!world.queue.affords(STEPS_FOR_A_DEED * angles.length)) return;
          const { x, y } = world.arena.layout.terrain.inOpen(place);
          for (const angle of angles)
            launch(world, plainRecipe(type), origin, { x, y, angle, spared, generation });
          world.emit({
            type: 'fired',
            x,
            y,
            team: origin.team,
            look: type.look,
            angle: angles[0] ?? 0,
            generation,
          });
        }
      },
      describe: (args, voice) =>
        say`fire ${several(args.count, voice)}${entry('shots', args.shot)}${args.from !== 'self' && describePlace('from', args.from, voice)}`,
    },
  ),

  erase: verb(
    'Destroys enemy shots. In a spell, each copy on the shot adds its area.',
    {
      at: atField,
      radius: figureField(0, 3000).default(0).describe("At a zone, 0 means the zone's own radius."),
    },
    {
      run(cue, args) {
        const { world, origin, flight } = cue;
        if (world.liveShots.every((count, team) => count === 0 || team === origin.team)) return;
        const copies = flight?.spell ? sum(flight.shot.spells, (spell) => Number(spell === flight.spell)) : 1;
        for (const place of placesOf(cue, args.at)) {
          if (!world.queue.affords(world.arena.shots.length)) return;
          eraseShots(world, origin.team, {
            x: place.x,
            y: place.y,
            radius: (atRank(args.radius, cue.rank) || reachOf(place)) * Math.sqrt(copies),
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
      creature: idOf('creatures', 'The id of the enemy or the ally.'),
      count: countField,
      at: atField,
      scatter: lengthField.default(0).describe('Each appears at random within this distance.'),
    },
    {
      run(cue, args) {
        const type = cue.world.content.bodies.get(args.creature);
        for (const place of placesOf(cue, args.at)) {
          for (let left = Math.floor(atRank(args.count, cue.rank)); left > 0; left--) {
            if (!cue.world.queue.affords(STEPS_FOR_A_DEED + cue.world.arena.bodies.length)) return;
            summon(cue.world, type, cue.origin, scattered(cue, place, args.scatter));
          }
        }
      },
      describe: (args, voice) =>
        say`summon ${several(args.count, voice)}${entry('bodies', args.creature)}${describePlace('at', args.at, voice)}`,
    },
  ),
};
