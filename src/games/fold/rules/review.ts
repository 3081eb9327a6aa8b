// What a pack could add that no run would ever offer or set off.

import { ARENA_ADVICE, idleEffects } from '../../../engine/arena/idle.ts';
import { giving } from '../../../engine/arena/wording.ts';
import type { EntryProblem } from '../../../engine/content/problems.ts';
import { picturesAt, type Review } from '../../../engine/content/review.ts';
import { ACTIONS } from '../../xenocore/rules/public.ts';
import type { Content } from './content-types.ts';
import { language } from './language.ts';
import { CIRCLE_TAG } from './tuning.ts';

function* idleIn(content: Content): Generator<EntryProblem> {
  const innate = giving([...ACTIONS, ...content.getwithit.hammerTags, CIRCLE_TAG, 'energy']);
  yield* idleEffects(content, language.vocabulary, innate, [
    { kind: 'relics', bearer: 'hero', types: content.relics.all },
  ]);
  for (const { id, weight } of content.relics.all)
    if (weight === 0) yield { kind: 'relics', id, path: ['weight'], message: 'it is never offered' };
}

export const review: Review<Content> = {
  pictures: picturesAt(Object.keys(import.meta.glob('../../*/art/**/*.svg'))),
  groups: {
    creatures: ['enemies', 'allies'],
    places: ['regions', 'dungeons', 'chapters'],
    pieces: ['pieces', 'enemies'],
    shots: ['shots', 'projectiles'],
  },
  onlyIfNamed: {
    ...ARENA_ADVICE,
    enemies: 'Name it in a phase of a boss, or put it in a shaft',
    bosses: 'List it among the "bosses" of a floor',
    floors: 'List it among the "floors" of the fold',
  },
  lastIsPlayed: ['folds', 'dungeons'],
  idleIn,
};
