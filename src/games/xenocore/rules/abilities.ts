// What the hero can do just now. The controls, the HUD and the bots all ask here.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { happening } from '../../../engine/arena/cues.ts';
import type { Body, Shot, World } from '../../../engine/arena/state.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { chargesSpent, type Recharging } from './charges.ts';
import type { Content, Upgrade } from './content-types.ts';

export function boomerangsOut(content: Content, { arena }: World): Shot[] {
  return arena.shots.filter(({ type }) => type === content.boomerang);
}

export function mostCharges(content: Content, world: World, action: Recharging): number {
  const hero = heroOf(world.arena);
  const base = action === 'dash' ? content.day.dash.charges : 1;
  return Math.max(1, Math.floor(statOf(world, hero, 'charges', base, happening(hero, [action]))));
}

/** The fraction is how far the next one has refilled. */
export function chargesLeft(content: Content, world: World, action: Recharging): number {
  return Math.max(0, mostCharges(content, world, action) - chargesSpent(heroOf(world.arena), action));
}

/** The spell is locked until an upgrade grants one. */
export function spellOf(content: Content, hero: Body): Upgrade | undefined {
  for (const { type } of hero.kit.listeningFor('spell')) {
    const upgrade = content.upgrades.find(type.id);
    if (upgrade?.slot === 'spell') return upgrade;
  }
  return undefined;
}

export function canCast(content: Content, hero: Body): boolean {
  return hero.energy >= (spellOf(content, hero)?.energy ?? Number.POSITIVE_INFINITY);
}
