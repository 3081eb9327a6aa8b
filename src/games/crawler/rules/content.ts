import { Catalogue } from '../../../engine/content/catalogue.ts';
import { type Catalogues, defineContent } from '../../../engine/content/model.ts';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { extended } from '../../../engine/core/shapes.ts';
import dungeon from '../content/dungeon.json?raw';
import enemies from '../content/enemies.json?raw';
import items from '../content/items.json?raw';
import passives from '../content/passives.json?raw';
import sceneries from '../content/sceneries.json?raw';
import shippedHashes from '../content/shipped.json' with { type: 'json' };
import weapons from '../content/weapons.json?raw';
import { kinds } from './content-schema.ts';
import type { Content } from './content-types.ts';
import { language } from './language.ts';
import { review } from './review.ts';

export type { Content };

/** The generator counts on all of these. */
function link(catalogues: Catalogues<typeof kinds>): Content {
  const hasEnemy = (...wanted: string[]) =>
    catalogues.enemies.all.some(({ kind, weight }) => weight > 0 && wanted.includes(kind));
  const needs = {
    'an ordinary enemy': hasEnemy('ordinary'),
    'an archer': hasEnemy('archer'),
    'a mirror or a dice': hasEnemy('mirror', 'dice'),
    'a melee weapon for room 1': catalogues.weapons.all.some(
      (type) => type.kind === 'melee' && type.fromRoom === 1 && type.weight > 0,
    ),
    'a passive': catalogues.passives.all.some(({ weight }) => weight > 0),
    'a scenery': catalogues.sceneries.all.length > 0,
  };
  for (const [need, met] of Object.entries(needs)) {
    if (!met)
      throw new BadInput(`the content needs ${need}${need === 'a scenery' ? '' : ', with a weight above 0'}`);
  }
  const played = catalogues.dungeons.all.at(-1);
  if (!played) throw new BadInput('the content needs a dungeon');
  const linked = catalogues.passives.all.map((type) =>
    extended(type, { traits: language.linkTraits('passives', type) }),
  );
  return {
    ...catalogues,
    passives: new Catalogue('passives', linked),
    portals: new Catalogue('portals', []),
    dungeon: played,
  };
}

const packs = Object.entries({ weapons, enemies, items, passives, dungeon, sceneries });

export const contentModel = defineContent({
  game: 'crawler',
  kinds,
  packs: packs.map(([name, text]) => ({ name: `${name}.json`, text })),
  shippedHashes,
  link,
  review,
});
