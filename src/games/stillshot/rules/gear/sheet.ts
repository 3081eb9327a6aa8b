// The stats that menus show. They are read off a hero standing in a room, by the calls that a fight makes.

import { heroOf, newBody, originOf, passedTo } from '../../../../engine/arena/bodies.ts';
import { happening } from '../../../../engine/arena/cues.ts';
import { CRITICAL_DAMAGE_PERCENT } from '../../../../engine/arena/damage.ts';
import { FOES } from '../../../../engine/arena/events.ts';
import { plainRecipe } from '../../../../engine/arena/launch.ts';
import type { Body, Gear, Happening, World } from '../../../../engine/arena/state.ts';
import { statOf } from '../../../../engine/arena/stats.ts';
import type { ArenaPlan } from '../../../../engine/arena/step.ts';
import { TILE } from '../../../../engine/arena/terrain.ts';
import { volleyOf } from '../../../../engine/arena/volley.ts';
import { worldOf } from '../../../../engine/arena/world.ts';
import { TICKS_PER_SECOND } from '../../../../engine/core/game.ts';
import { Kit } from '../../../../engine/effects/kit.ts';
import type { Stat } from '../../../../engine/effects/stats.ts';
import { ticksBetweenAttacks } from '../attack.ts';
import type { Content } from '../content-types.ts';
import { FRESH, startEncounter } from '../encounter.ts';
import { protectionOf } from '../language.ts';
import type { Sheet } from './figures.ts';
import { type Hero, heroIn, kitOf } from './hero.ts';
import type { Outfit } from './outfit.ts';

/** Bonuses that depend on the enemy are shown as they are against one that is neither near nor far, fresh nor spent. */
const USUAL_RANGE = 5.5 * TILE;
const USUAL_HEALTH_SHARE = 0.7;
const ELEMENTAL = ['elemental'];

export function worldFor(content: Content, { character }: Hero, kit: Gear): World {
  const plan: Omit<ArenaPlan, 'hero'> = {
    layout: content.chapters[0].layouts.start[0],
    luck: [0, 0, 0, 1],
    menace: { vigour: 1, power: 1, kit: new Kit([]) },
    waves: [],
  };
  return worldOf(content, startEncounter(content, plan, { type: character.body, kit }, FRESH).arena);
}

export function blowOn(hero: Body, tags: readonly string[], boss = false, range = USUAL_RANGE): Happening {
  const at = { x: hero.x, y: hero.y - range };
  const foe = newBody(2, at, { type: { ...hero.type, boss }, team: FOES, kit: new Kit([]), health: 1 });
  foe.health = USUAL_HEALTH_SHARE;
  return happening(foe, tags, foe);
}

/** At full health, with no status. */
export function sheetOfKit(content: Content, wearer: Hero, kit: Gear): Sheet {
  const world = worldFor(content, wearer, kit);
  const hero = heroOf(world.arena);
  const { shot } = wearer.attack;
  const [course] = volleyOf(world, plainRecipe(shot), passedTo(originOf(hero), shot));
  const hit = blowOn(hero, shot.tags);
  const stat = (name: Stat, base: number, about?: Happening) => statOf(world, hero, name, base, about);
  const percentOf = (name: Stat, about: Happening, usual: Happening) =>
    (100 * stat(name, 1, about)) / (stat(name, 1, usual) || 1);
  const elemental = blowOn(hero, ELEMENTAL);
  const untagged = blowOn(hero, []);
  const healthy = stat('damage', 1, hit) || 1;

  const sheet = {
    attack: stat('damage', course?.damage ?? 0, hit),
    health: hero.maxHealth,
    attackSpeed: TICKS_PER_SECOND / ticksBetweenAttacks(world, hero, wearer.attack),
    criticalChance: stat('criticalPercent', 0, hit),
    criticalDamage: stat('criticalDamage', CRITICAL_DAMAGE_PERCENT, hit),
    projectileSpeed: ((course?.speed ?? 0) * TICKS_PER_SECOND) / TILE,
    moveSpeed: stat('speed', hero.type.speed) / TILE,
    protection: protectionOf(world, hero),
    elementalProtection: 100 - percentOf('damageTaken', elemental, untagged),
    dodge: stat('dodgePercent', 0, untagged),
    elementalDamage: percentOf('damage', elemental, untagged),
    bossDamage: percentOf('damage', blowOn(hero, shot.tags, true), hit),
    healing: stat('healing', 100),
    experience: stat('experience', 100),
    money: stat('money', 100),
  };
  hero.health = 1;
  return { ...sheet, lastStand: (100 * stat('damage', 1, hit)) / healthy };
}

export function sheetOf(content: Content, outfit: Outfit): Sheet {
  const hero = heroIn(content, outfit);
  return sheetOfKit(content, hero, kitOf(hero, []));
}
