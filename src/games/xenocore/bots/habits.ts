// How a build asks to be played, read from what its cards do.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { happening } from '../../../engine/arena/cues.ts';
import type { Gear, World } from '../../../engine/arena/state.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import type { Stat } from '../../../engine/effects/stats.ts';
import { spellOf } from '../rules/abilities.ts';
import type { Content, Upgrade } from '../rules/content-types.ts';

const RANGE = { near: 95, usual: 150, far: 205 };
const SPELL_REACH = { aimed: 330, aroundHero: 150 };

export interface Habits {
  /** The gap to keep to a target's edge. */
  range: number;
  throwReach: number;
  spinReach: number;
  spellReach: number;
  closesToSpin: boolean;
  dashesToAttack: boolean;
}

/** Those of someone who has not thought about their cards. */
export const PLAIN_HABITS: Habits = {
  range: RANGE.usual,
  throwReach: 380,
  spinReach: 88,
  spellReach: SPELL_REACH.aimed,
  closesToSpin: false,
  dashesToAttack: false,
};

function rangeFor(upgrades: Upgrade[]): number {
  const rewards = (condition: string) =>
    upgrades.filter(({ modifiers }) => modifiers.some((modifier) => condition in (modifier.if ?? {}))).length;
  const leaning = rewards('furtherThan') - rewards('nearerThan');
  if (leaning === 0) return RANGE.usual;
  return leaning > 0 ? RANGE.far : RANGE.near;
}

/** A spell that only opens zones, and not at the aim, wants enemies close by. */
function isAimed(spell: Upgrade | undefined): boolean {
  const actions = spell?.traits.rules.get('spell')?.flatMap((rule) => rule.actions) ?? [];
  return actions.some(({ name, args }) => name !== 'zone' || (args as { at?: unknown }).at === 'aim');
}

function study(content: Content, world: World): Habits {
  const hero = heroOf(world.arena);
  const upgrades = hero.kit.held.flatMap(({ type }) => content.upgrades.find(type.id) ?? []);
  const reach = (stat: Stat, base: number, tag: string) =>
    statOf(world, hero, stat, base, happening(hero, [tag]));
  const plays = (action: string, ...triggers: string[]) =>
    upgrades.some(({ slot, traits }) => slot === action || triggers.some((on) => traits.rules.has(on)));
  const throwReach = reach('range', content.boomerang.range, 'throw');
  const range = Math.min(rangeFor(upgrades), throwReach * 0.7);
  return {
    range,
    throwReach,
    spinReach: reach('area', PLAIN_HABITS.spinReach, 'spin'),
    spellReach: isAimed(spellOf(content, hero)) ? SPELL_REACH.aimed : SPELL_REACH.aroundHero,
    closesToSpin: range <= RANGE.usual && plays('spin', 'spin'),
    dashesToAttack: plays('dash', 'dash', 'dashEnd'),
  };
}

/** A kit is replaced and never changed, so each is studied once. */
const studied = new WeakMap<Gear, Habits>();

export function habitsOf(content: Content, world: World): Habits {
  const { kit } = heroOf(world.arena);
  const habits = studied.get(kit) ?? study(content, world);
  studied.set(kit, habits);
  return habits;
}
