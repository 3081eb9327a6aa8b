// What a pack could add that no run would ever offer or set off.

import { ARENA_ADVICE, idleEffects } from '../../../engine/arena/idle.ts';
import { giving } from '../../../engine/arena/wording.ts';
import type { EntryProblem } from '../../../engine/content/problems.ts';
import { picturesAt, type Review } from '../../../engine/content/review.ts';
import { factsOfBuild } from './build.ts';
import type { Content } from './content-types.ts';
import { language } from './language.ts';
import { ACTIONS } from './pad.ts';

function* neverDealt({ upgrades, elements, day }: Content): Generator<EntryProblem> {
  const ownElements = new Set(
    upgrades.all.flatMap(({ elements }) => (elements.length === 1 ? elements : [])),
  );
  const hasPlainCards = day.rewardWeights.boomerang > 0 || day.shop.boomerang > 0;
  for (const { id } of elements.all.filter(({ id }) => !ownElements.has(id)))
    yield {
      kind: 'elements',
      id,
      path: [],
      message: 'no upgrade is of this element alone, so its doors pay in gems',
    };
  for (const { id, elements } of upgrades.all) {
    const idle = (why: string) => ({
      kind: 'upgrades',
      id,
      path: ['elements'],
      message: `it is never offered: ${why}`,
    });
    const lacking = elements.find((element) => !ownElements.has(element));
    if (lacking) yield idle(`a duo needs an upgrade of "${lacking}" alone, and there is none`);
    if (elements.length === 0 && !hasPlainCards)
      yield idle('the day has no door and no shop for boomerang upgrades');
  }
}

function* idleIn(content: Content): Generator<EntryProblem> {
  const upgrades = content.upgrades.all;
  const heldBy = (who: string) => content.hardships.all.filter((hardship) => hardship.heldBy === who);
  yield* neverDealt(content);
  yield* idleEffects(content, language.vocabulary, giving(ACTIONS), [
    { kind: 'upgrades', bearer: 'hero', types: upgrades, offeredGiven: factsOfBuild(content, upgrades) },
    { kind: 'hardships', bearer: 'hero', types: heldBy('hero') },
    { kind: 'hardships', bearer: 'enemy', types: heldBy('enemies') },
  ]);
}

export const review: Review<Content> = {
  pictures: picturesAt(Object.keys(import.meta.glob('../art/**/*.svg'))),
  groups: { creatures: ['enemies', 'allies'] },
  onlyIfNamed: {
    ...ARENA_ADVICE,
    regions: 'List it among the "regions" of the day',
    layouts: 'Its region is not among those of the day',
  },
  lastIsPlayed: ['days'],
  idleIn,
};
