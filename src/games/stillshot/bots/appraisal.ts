// How strong a kit is, judged from its numbers and rules, so that a pack's cards and gear are judged too.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { CRITICAL_DAMAGE_PERCENT } from '../../../engine/arena/damage.ts';
import type { Body, Gear, Happening, World } from '../../../engine/arena/state.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import type { Stat } from '../../../engine/effects/stats.ts';
import { ticksBetweenAttacks } from '../rules/attack.ts';
import type { Attack, Content } from '../rules/content-types.ts';
import type { Hero } from '../rules/gear/hero.ts';
import { blowOn, worldFor } from '../rules/gear/sheet.ts';
import { protectionOf } from '../rules/language.ts';
import { type Forecast, forecastOf } from './forecast.ts';
import { habitsOf, hitsOf, volleyIn } from './range.ts';

/** A conditional bonus is worth the share of a fight in which it holds. */
const MOMENTS = [
  { share: 0.35, boss: false, rangeShare: 1, ownHealth: 1, foesHealth: 1, wish: 0, harm: [] },
  {
    share: 0.25,
    boss: false,
    rangeShare: 0.8,
    ownHealth: 0.8,
    foesHealth: 0.3,
    wish: 1,
    harm: ['elemental'],
  },
  { share: 0.1, boss: false, rangeShare: 0.4, ownHealth: 0.4, foesHealth: 0.7, wish: 1, harm: [] },
  { share: 0.3, boss: true, rangeShare: 1, ownHealth: 0.7, foesHealth: 0.7, wish: 1, harm: [] },
];
type Moment = (typeof MOMENTS)[number];

/** The share of the weapon's attacks that dodging leaves time for. */
const UPTIME = 0.8;
/** As shares of health. */
const PROTECTION_WORTH = 0.11;
const HEALING_FOUND = 0.25;
/** How much each counts, beside damage. */
const WEIGHT = { speed: 0.6, experience: 0.4 };

function strengthAt(world: World, hero: Body, moment: Moment, range: number, forecast: Forecast): number {
  const stat = (name: Stat, base: number, about: Happening) => statOf(world, hero, name, base, about);
  hero.health = hero.maxHealth * moment.ownHealth;
  hero.wishX = moment.wish;
  const dealt = sum(forecast.harms, ({ tags, perSecond }) => {
    const blow = blowOn(hero, tags, moment.boss, range * moment.rangeShare);
    if (blow.other) blow.other.health = blow.other.maxHealth * moment.foesHealth;
    const chance = Math.min(1, stat('criticalPercent', 0, blow) / 100);
    const bonus = stat('criticalDamage', CRITICAL_DAMAGE_PERCENT, blow) / 100 - 1;
    return stat('damage', perSecond, blow) * (1 + chance * bonus);
  });
  const wound = blowOn(hero, moment.harm);
  return dealt / (stat('damageTaken', 1, wound) * (1 - stat('dodgePercent', 0, wound) / 100) || 1);
}

function forecastWith(world: World, hero: Body, attack: Attack, range: number): Forecast {
  const attacks = (UPTIME * TICKS_PER_SECOND) / ticksBetweenAttacks(world, hero, attack);
  const volley = volleyIn(world, attack);
  const hits = attacks * sum(volley, (course) => hitsOf(course, range));
  const forecast = forecastOf(world.content, hero, { attacks, hits });
  const perSecond = attacks * sum(volley, (course) => course.damage * hitsOf(course, range));
  forecast.harms.push({ tags: attack.shot.tags, perSecond });
  return forecast;
}

/** The damage that the hero could deal before falling. It means something only beside another kit's. */
export function strengthOf(content: Content, wearer: Hero, kit: Gear): number {
  const world = worldFor(content, wearer, kit);
  const hero = heroOf(world.arena);
  const stat = (name: Stat) => statOf(world, hero, name, 1);
  const { range } = habitsOf(world, wearer.attack);
  const forecast = forecastWith(world, hero, wearer.attack, range);
  const healing = (HEALING_FOUND + forecast.healing) * stat('healing');
  const lives = 1 + healing + PROTECTION_WORTH * protectionOf(world, hero);
  const knacks =
    1 + forecast.knacks + WEIGHT.speed * (stat('speed') - 1) + WEIGHT.experience * (stat('experience') - 1);
  const might = sum(MOMENTS, (moment) => moment.share * strengthAt(world, hero, moment, range, forecast));
  return might * hero.maxHealth * lives * knacks;
}
