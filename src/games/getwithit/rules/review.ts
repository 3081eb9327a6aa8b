// What a pack could add that no level would ever hold or set off.

import { ARENA_ADVICE, idleEffects } from '../../../engine/arena/idle.ts';
import { giving } from '../../../engine/arena/wording.ts';
import { picturesAt, type Review } from '../../../engine/content/review.ts';
import { language } from './content-schema.ts';
import type { Content } from './content-types.ts';

export const review: Review<Content> = {
  pictures: picturesAt(Object.keys(import.meta.glob('../art/**/*.svg'))),
  groups: { creatures: ['enemies', 'allies'] },
  onlyIfNamed: {
    statuses: ARENA_ADVICE.statuses,
    zones: ARENA_ADVICE.zones,
    shots: ARENA_ADVICE.shots,
    enemies: ARENA_ADVICE.enemies,
    traps: 'Say where it lies with "appearsIn"',
  },
  idleIn: (content) => idleEffects(content, language.vocabulary, giving(content.hammerTags), []),
};
