// Every kind of portal, with every reward that it can show.

import type { Element } from '../../xenocore/rules/public.ts';
import type { Portal, Prize } from './content-types.ts';
import type { PortalWay } from './tuning.ts';

const WAYS: Record<PortalWay, { name: string; about: string }> = {
  rift: { name: 'Rift', about: 'Beat its waves of aliens.' },
  circle: { name: 'Circle', about: 'Hold its circle against tanks.' },
  gauntlet: { name: 'Gauntlet', about: 'Outlast its monsters and their shots.' },
  shaft: { name: 'Shaft', about: 'Climb it with the hammer.' },
};

function portal(prize: Prize, reward: { id: string; name: string; words: string; emblem: string }): Portal {
  const { name, about } = WAYS[prize.way];
  return {
    ...prize,
    id: `${prize.way}/${reward.id}`,
    name,
    formerIds: [],
    sprite: `portal-${prize.way}`,
    emblem: reward.emblem,
    gives: reward.name,
    about: `${about} It gives ${reward.words}.`,
  };
}

export function portalsWith(elements: readonly Element[]): Portal[] {
  return [
    ...elements.map((element) =>
      portal(
        { way: 'rift', element },
        {
          id: element.id,
          name: element.name,
          words: `an upgrade of ${element.name}`,
          emblem: element.sprite,
        },
      ),
    ),
    portal(
      { way: 'rift', element: undefined },
      { id: 'boomerang', name: 'Boomerang', words: 'a boomerang upgrade', emblem: 'way-boomerang' },
    ),
    portal(
      { way: 'circle', part: 'projectile' },
      { id: 'projectile', name: 'Projectile', words: 'a projectile', emblem: 'way-gun' },
    ),
    portal(
      { way: 'circle', part: 'spell' },
      { id: 'spell', name: 'Spell', words: 'a spell', emblem: 'reward-part' },
    ),
    portal(
      { way: 'gauntlet' },
      { id: 'ability', name: 'Ability', words: 'an ability', emblem: 'reward-ability' },
    ),
    portal(
      { way: 'shaft' },
      { id: 'relic', name: 'Relic', words: 'gold and a relic', emblem: 'reward-relic' },
    ),
  ];
}
