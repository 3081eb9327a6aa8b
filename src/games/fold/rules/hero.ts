// One hero, whose body goes from scene to scene.

import { afflict } from '../../../engine/arena/afflict.ts';
import { heroOf, originOf } from '../../../engine/arena/bodies.ts';
import { happening } from '../../../engine/arena/cues.ts';
import { equip } from '../../../engine/arena/health.ts';
import { gainEnergy } from '../../../engine/arena/pickups.ts';
import { raise } from '../../../engine/arena/raise.ts';
import { dropSpentShots } from '../../../engine/arena/shots.ts';
import type { Arena, StatusType, World } from '../../../engine/arena/state.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { HERO_STATS, passivesOf, statAmong } from '../../crawler/rules/public.ts';
import { protectionOf } from '../../stillshot/rules/public.ts';
import { kitOf } from './build.ts';
import type { Content } from './content-types.ts';
import type { Join } from './language.ts';
import { arenaOf, isFight, type State, type Turn } from './state.ts';
import { BOON_TAG } from './tuning.ts';

/** What the body carries out of a scene. Health, energy and wards stop at what the kit allows. */
export interface Condition {
  health: number;
  wounds: number;
  energy: number;
  armour: number;
  wards: number;
  hasRevived: boolean;
  gold: number;
  resistancePercent: number;
  /** One for each stack. */
  boons: StatusType[];
}

export function freshCondition({ fold }: Content): Condition {
  return {
    health: Number.POSITIVE_INFINITY,
    wards: Number.POSITIVE_INFINITY,
    energy: fold.restingEnergy,
    ...{ wounds: 0, armour: 0, hasRevived: false, gold: 0, resistancePercent: 0, boons: [] },
  };
}

export function conditionIn(arena: Arena): Condition {
  const { health, wounds, energy, armour, wards, timers, statuses } = heroOf(arena);
  const boons = statuses.filter(({ type }) => type.tags.includes(BOON_TAG));
  return {
    ...{ health, wounds, energy, armour, wards },
    hasRevived: Boolean(timers.revived),
    gold: arena.coins,
    resistancePercent: arena.resistancePercent,
    boons: boons.flatMap(({ type, stacks }) => Array.from({ length: stacks }, () => type)),
  };
}

/** Energy, armour and boons are gathered for the next fight, which uses them up. */
export function conditionLeaving({ fold }: Content, state: State): Condition {
  const condition = conditionIn(arenaOf(state));
  return isFight(state.scene)
    ? { ...condition, energy: fold.restingEnergy, armour: 0, boons: [] }
    : condition;
}

/** Runs the rules that something outside a tick has set off, since a save holds none that wait. */
export function settle(world: World): void {
  world.queue.drain(world.arena.luck);
  dropSpentShots(world);
  world.queue.endTick();
}

export function dress(content: Content, arena: Arena, condition: Condition): void {
  const world = worldOf(content, arena);
  const hero = heroOf(arena);
  equip(world, hero, hero.kit);
  for (const boon of condition.boons) afflict(world, hero, boon, originOf(hero));
  hero.health = Math.min(hero.maxHealth, condition.health);
  hero.wounds = Math.min(hero.maxHealth - hero.health, condition.wounds);
  hero.armour = condition.armour;
  hero.wards = Math.min(protectionOf(world, hero), condition.wards);
  hero.timers.revived = Number(condition.hasRevived);
  gainEnergy(world, hero, condition.energy);
  arena.coins = condition.gold;
  arena.resistancePercent = condition.resistancePercent;
  settle(world);
}

export function worldIn({ content, state, emit }: Turn): World {
  return worldOf(content, arenaOf(state), emit);
}

/** Sets off the build's rules for something that happens outside a fight. */
export function setOff(turn: Turn, join: Join | 'collect', amount = 0, tags: readonly string[] = []): void {
  const world = worldIn(turn);
  const hero = heroOf(world.arena);
  // With budgets of its own, so that it does the same in a run that has just been restored.
  world.queue.startTick();
  raise(world, hero, join, happening(hero, tags, undefined, amount));
  settle(world);
}

/** The crawler's rules read their own hero, who is told here what the body and the whole build come to. */
export function syncWalker(content: Content, state: State): void {
  const { walker } = state;
  const world = worldOf(content, arenaOf(state));
  const hero = heroOf(world.arena);
  const passives = passivesOf(content.crawler, walker);
  const totalOf = (stat: (typeof HERO_STATS)[number]) =>
    stat === 'maxHealth' ? hero.maxHealth : Math.round(statOf(world, hero, stat, 0));
  walker.health = Math.ceil(hero.health);
  walker.gold = world.arena.coins;
  walker.bonuses = Object.fromEntries(
    HERO_STATS.map((stat) => [stat, totalOf(stat) - statAmong(passives, stat)]),
  );
}

/** After any change to the build. What that adds to maximum health or protection comes full. */
export function refit(turn: Turn): void {
  const world = worldIn(turn);
  const hero = heroOf(world.arena);
  const protectionBefore = protectionOf(world, hero);
  equip(world, hero, kitOf(turn.content, turn.state));
  hero.wards += Math.max(0, protectionOf(world, hero) - protectionBefore);
}
