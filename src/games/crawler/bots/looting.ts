import { least, sum } from '../../../engine/core/maths.ts';
import { atRank } from '../../../engine/effects/amounts.ts';
import type { PassiveType } from '../rules/content-schema.ts';
import type { Tile } from '../rules/grid.ts';
import { asPickedUp, healingOf, statOf } from '../rules/hero.ts';
import { HERO_STATS, type Stat } from '../rules/language.ts';
import { healingBy, killRulesOf, statAmong } from '../rules/passives.ts';
import { type Carried, isCarried } from '../rules/things.ts';
import { PASSIVE_SLOTS } from '../rules/tuning.ts';
import { nearest, type Outlook, walkTo } from './outlook.ts';
import type { Plan } from './plan.ts';

/** Roughly the health that one point saves over ten rooms. The expert reads clues, so has no use for sight. */
const STAT_WORTH: Record<Stat, number> = {
  weaponBonus: 20,
  potionBonus: 3,
  maxHealth: 1.5,
  criticalPercent: 0.4,
  dodgePercent: 0.5,
  mineSight: 0,
};
const KILLS_IN_TEN_ROOMS = 25;
const HEALTH_PER_GOLD = 0.25;
/** A fireball has two targets, and one of them is usually weaker than it. */
const FIREBALL_FACTOR = 1.4;

export function missingHealth({ content, hero }: Outlook): number {
  return statOf(content, hero, 'maxHealth') - hero.health;
}

/** In health. A potion that can be drunk at once needs its slot only for a moment, so it beats everything. */
function worthOf(outlook: Outlook, item: Carried): number {
  switch (item.kind) {
    case 'weapon':
      return item.value;
    case 'fireball':
      return item.value * FIREBALL_FACTOR;
    case 'pouch':
      return item.value * HEALTH_PER_GOLD;
    case 'potion':
      return missingHealth(outlook) > 0 ? Number.MAX_VALUE : healingOf(outlook.content, outlook.hero, item);
  }
}

function poorestSlot(outlook: Outlook): { slot: number; worth: number } {
  const worths = outlook.hero.bag.map((item) => (item ? worthOf(outlook, item) : 0));
  const worth = Math.min(...worths);
  return { slot: worths.indexOf(worth), worth };
}

/** Walks to an item and, if the bag is full, leaves the poorest thing in its place. */
export function fetch(outlook: Outlook, tile: Tile): Plan | undefined {
  if (tile !== outlook.board.heroTile) return walkTo(outlook, tile);
  return { type: 'swap', slot: poorestSlot(outlook).slot };
}

function worthOfPassive(type: PassiveType): number {
  const healPerKill = sum(
    killRulesOf(type),
    (rule) => (healingBy(rule) * atRank(rule.percent ?? 100, 0)) / 100,
  );
  const stats = sum(HERO_STATS, (stat) => STAT_WORTH[stat] * (statAmong([type], stat) - statAmong([], stat)));
  return stats + healPerKill * KILLS_IN_TEN_ROOMS;
}

function purchaseOf({ content, hero }: Outlook, id: string): Plan | undefined {
  const worth = (passive: string) => worthOfPassive(content.passives.get(passive));
  const { price, stacks } = content.passives.get(id);
  const owned = hero.passives.map((passive) => passive.id);
  if (price > hero.gold || worth(id) <= 0 || (!stacks && owned.includes(id))) return undefined;
  if (owned.length < PASSIVE_SLOTS) return { type: 'buy', replace: null };
  const poorest = least(owned, worth);
  return poorest && worth(poorest) < worth(id) ? { type: 'buy', replace: owned.indexOf(poorest) } : undefined;
}

/** Collects gold, and buys what is worth buying. */
export function shop(outlook: Outlook): Plan | undefined {
  const gold = outlook.finds.find(({ thing }) => thing.kind === 'gold');
  if (gold) return walkTo(outlook, gold.tile);
  for (const { tile, thing } of outlook.finds) {
    const purchase = thing.kind === 'passive' && purchaseOf(outlook, thing.id);
    if (purchase) return tile === outlook.board.heroTile ? purchase : walkTo(outlook, tile);
  }
  return undefined;
}

/** Drinks a potion from the bag, if the hero is hurt enough for it. */
export function drink(outlook: Outlook, wasteAllowed: boolean): Plan | undefined {
  const { content, hero } = outlook;
  const missing = missingHealth(outlook);
  const slot = hero.bag.findIndex(
    (item) => item?.kind === 'potion' && missing >= (wasteAllowed ? 1 : healingOf(content, hero, item)),
  );
  return slot >= 0 ? { type: 'use', slot } : undefined;
}

/** In a cleared room: leaves with the best three things, and drinks a potion sooner than abandon anything. */
export function packBag(outlook: Outlook): Plan | undefined {
  const { content, hero, finds } = outlook;
  const crowded = !hero.bag.includes(null) && finds.some(({ thing }) => isCarried(thing));
  const { worth } = poorestSlot(outlook);
  const better = finds.filter(
    ({ thing }) => isCarried(thing) && worthOf(outlook, asPickedUp(content, hero, thing)) > worth,
  );
  const goal = nearest(outlook, better);
  return drink(outlook, crowded) ?? (goal && fetch(outlook, goal.tile));
}
