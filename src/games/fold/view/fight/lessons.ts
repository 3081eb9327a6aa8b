// Xenocore teaches its own actions, and these teach what the Fold adds.

import { heroOf, livingEnemies } from '../../../../engine/arena/bodies.ts';
import type { LiveLesson } from '../../../../ui/tutor.ts';
import { isInCircle, partsIn } from '../../../spelltanks/rules/public.ts';
import { canCast } from '../../../xenocore/rules/public.ts';
import * as xenocore from '../../../xenocore/view/public.ts';
import type { Build, Fight } from '../../rules/state.ts';
import { art, icons } from '../art.ts';

export interface Situation extends xenocore.Situation {
  encounter: Fight;
  held: Build;
}

/** Long enough to have seen several shots. */
const STOOD_TICKS = 40;
/** The gun's editor is told of as a fight begins, and for this long. */
const OPENING_TICKS = 300;

function borrowed(...ids: string[]): LiveLesson<Situation>[] {
  return xenocore.LESSONS.filter(({ id }) => ids.includes(id)).map((lesson) =>
    lesson.id === 'move'
      ? { ...lesson, picture: art.get('quill'), isDone: ({ encounter }) => encounter.stillTicks === 0 }
      : lesson,
  );
}

const hasEnemies = ({ encounter }: Pick<Situation, 'encounter'>) => livingEnemies(encounter.arena).length > 0;

export const LESSONS: LiveLesson<Situation>[] = [
  {
    id: 'circle',
    title: 'Hold the circle',
    text: 'It charges only while you stand inside it.',
    picture: art.get('portal-circle'),
    isEssential: true,
    isNeeded: ({ encounter }) => encounter.circle !== null,
    isDone: ({ encounter }) => isInCircle(encounter.arena) && hasEnemies({ encounter }),
  },
  ...borrowed('throw', 'move'),
  {
    id: 'gun',
    title: 'Stand still to shoot',
    text: 'Your gun then fires by itself, at the closest enemy. It uses energy.',
    picture: icons.get('way-gun'),
    isNeeded: hasEnemies,
    isDone: (now) => hasEnemies(now) && now.encounter.stillTicks > STOOD_TICKS,
  },
  {
    id: 'spare',
    title: 'You have a spare part',
    text: 'Pause, and choose Gun, to swap parts and to try their order.',
    picture: icons.get('reward-part'),
    isNeeded: ({ held, encounter }) =>
      encounter.arena.tick < OPENING_TICKS && held.parts.length > partsIn(held.row).length,
    isDone: ({ encounter }) => encounter.arena.tick >= OPENING_TICKS,
  },
  ...borrowed('dash', 'spin'),
  {
    id: 'spell',
    title: 'Cast your spell',
    text: 'It shares the gun’s energy. Past the notch, aim and press {spell}.',
    touchText: 'It shares the gun’s energy. Past the notch, tap the stars.',
    picture: xenocore.ACTION_GLYPHS.spell,
    isNeeded: (now) => hasEnemies(now) && canCast(now.content, heroOf(now.encounter.arena)),
    isDone: ({ events }) => events.some((event) => event.type === 'used' && event.action === 'spell'),
  },
  ...borrowed('recall'),
];
