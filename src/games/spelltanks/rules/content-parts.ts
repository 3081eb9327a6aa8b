// Links parts, the guns built from them, and the presets that carry those guns.

import { savedAsId, withTraits } from '../../../engine/arena/content.ts';
import type { ArenaContent } from '../../../engine/arena/state.ts';
import { Catalogue, namedBy } from '../../../engine/content/catalogue.ts';
import type { Catalogues } from '../../../engine/content/model.ts';
import { BadEntry } from '../../../engine/content/problems.ts';
import type { kinds } from './content-schema.ts';
import type { Preset } from './content-types.ts';
import { type NamedGun, type Part, type Projectile, partsIn, rowOf, type Spell } from './gun/parts.ts';
import { language, shootingIn } from './language.ts';

export type Data = Catalogues<typeof kinds>;

export function linkParts(data: Data, arena: ArenaContent) {
  const projectiles = data.projectiles.all.map(
    ({ id, name, formerIds, icon, mana, reload, pairsWith }): Projectile => {
      const shot = arena.shots.get(id);
      const partners = pairsWith.map((spell) => namedBy(shot, data.spells, spell).id);
      return savedAsId({
        kind: 'projectile',
        id,
        name,
        formerIds,
        icon,
        mana,
        reload,
        pairsWith: partners,
        shot,
      });
    },
  );
  const spells = data.spells.all.map((spell): Spell => {
    const isTrigger = spell.rules.some(({ actions }) => actions.some((action) => action.do === 'cast'));
    return withTraits(language, 'spells', { ...spell, kind: 'spell' as const, isTrigger, modifiers: [] });
  });
  return {
    projectiles,
    spells,
    parts: new Catalogue<Part>('projectiles and spells', [...projectiles, ...spells]),
  };
}

export function linkGuns(data: Data, parts: Catalogue<Part>): Catalogue<NamedGun> {
  const guns = data.guns.all.map((gun) => {
    const row = rowOf(gun.parts.map((id) => namedBy(gun, parts, id)));
    if (!row) throw new BadEntry(gun, `the gun "${gun.id}" must start with a projectile`, ['parts', 0]);
    return { ...gun, row };
  });
  return new Catalogue('guns', guns);
}

export function linkPresets(
  data: Data,
  arena: ArenaContent,
  armoury: Catalogue<NamedGun>,
): Catalogue<Preset> {
  const presets = data.enemies.all.map(({ id, name, formerIds, colour, behaviour, orbs }): Preset => {
    const body = arena.bodies.get(id);
    const shootings = body.phases.flatMap(({ moves }) => moves.flatMap(shootingIn));
    const guns = [...new Set(shootings.map(({ gun }) => namedBy(body, armoury, gun)))];
    if (guns.length === 0) throw new BadEntry(body, `the enemy "${id}" needs a move that shoots`, ['phases']);
    const carries = [...new Set(guns.flatMap(({ row }) => partsIn(row)))];
    return savedAsId({ id, name, formerIds, body, colour, behaviour, orbs, guns, carries });
  });
  return new Catalogue('enemies', presets);
}
