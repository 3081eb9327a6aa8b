// What a pack could add that no run would ever offer or set off.

import { ARENA_ADVICE, idleEffects } from '../../../engine/arena/idle.ts';
import type { EntryProblem } from '../../../engine/content/problems.ts';
import { picturesAt, type Review } from '../../../engine/content/review.ts';
import { gives } from '../../../engine/effects/words.ts';
import type { Content } from './content-types.ts';
import { language } from './language.ts';

function* idleIn(content: Content): Generator<EntryProblem> {
  const { spells, projectiles, fittings, guns, presets } = content;
  for (const { id, operations, traits, mana, manaTimes, reloadTimes } of spells) {
    const changesGun = mana < 0 || manaTimes < 1 || reloadTimes < 1;
    if (operations.length + traits.rules.size === 0 && !changesGun)
      yield { kind: 'spells', id, path: [], message: 'it does nothing: expected "operations" or "rules"' };
  }
  const fired = new Set(presets.all.flatMap((preset) => preset.guns));
  for (const { id } of guns.all.filter((gun) => !gun.example && !fired.has(gun)))
    yield {
      kind: 'guns',
      id,
      path: [],
      message: 'nothing fires it. Name it in a "shoot" action, or make it an "example"',
    };
  yield* idleEffects(content, language.vocabulary, gives('energy'), [
    { kind: 'spells', bearer: 'shot', types: spells },
    { kind: 'projectiles', bearer: 'shot', types: projectiles.map(({ shot }) => shot) },
    { kind: 'fittings', bearer: 'hero', types: fittings.all },
  ]);
}

export const review: Review<Content> = {
  pictures: picturesAt(Object.keys(import.meta.glob('../art/**/*.svg'))),
  spriteParts: ['hull-', 'turret-'],
  groups: {
    creatures: ['enemies', 'allies', 'dummies'],
    shots: ['shots', 'projectiles'],
    parts: ['projectiles', 'spells'],
  },
  onlyIfNamed: {
    ...ARENA_ADVICE,
    dummies: 'Name it among the "targets" of the range',
    fittings: "List it among the campaign's fittings",
    dungeons: 'List it among the "dungeons" of the campaign',
    layouts: 'Its dungeon is not among those of the campaign',
    ranges: 'Name it as the "range" of the campaign',
  },
  lastIsPlayed: ['campaigns'],
  idleIn,
};
