// One room: a hero, a build and a seed in, and a fight out. It knows nothing of the run around it.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { type ArenaEvent, FOES } from '../../../engine/arena/events.ts';
import { equip } from '../../../engine/arena/health.ts';
import { intentOf, steerHero } from '../../../engine/arena/pad.ts';
import type { Arena, BodyType, Gear } from '../../../engine/arena/state.ts';
import { type ArenaPlan, newArena, placeHazards, stepArena } from '../../../engine/arena/step.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import type { Pad } from '../../../engine/core/game.ts';
import { attackIfStill, type Stance } from './attack.ts';
import type { Attack, Content } from './content-types.ts';
import { protectionOf } from './language.ts';
import { ENTRANCE } from './tuning.ts';

const NO_AIM = { x: 0, y: 0 };

export interface Encounter extends Stance {
  arena: Arena;
}

/** What the hero carries from room to room. Health and wards stop at what the kit allows. */
export interface Condition {
  health: number;
  wards: number;
  hasRevived: boolean;
}

export const FRESH: Condition = {
  health: Number.POSITIVE_INFINITY,
  wards: Number.POSITIVE_INFINITY,
  hasRevived: false,
};

export function conditionOf({ arena }: Encounter): Condition {
  const { health, wards, timers } = heroOf(arena);
  return { health, wards, hasRevived: Boolean(timers.revived) };
}

export function startEncounter(
  content: Content,
  plan: Omit<ArenaPlan, 'hero'>,
  { type, kit }: { type: BodyType; kit: Gear },
  condition: Condition,
): Encounter {
  const arena = newArena({ ...plan, hero: { type, kit, health: type.health, at: ENTRANCE } });
  const world = worldOf(content, arena);
  const hero = heroOf(arena);
  equip(world, hero, kit);
  hero.health = Math.min(hero.maxHealth, condition.health);
  hero.wards = Math.min(protectionOf(world, hero), condition.wards);
  hero.timers.revived = Number(condition.hasRevived);
  hero.facing = -Math.PI / 2;
  arena.cleared = plan.waves.length === 0;
  if (!arena.cleared) placeHazards(world, content.economy.spikes, FOES);
  return { arena, stillTicks: 0, readyAt: 0 };
}

/** Only the pad's move counts. */
export function playTick(
  content: Content,
  encounter: Encounter,
  attack: Attack,
  pad: Pad,
  emit: (event: ArenaEvent) => void,
): void {
  const world = worldOf(content, encounter.arena, emit);
  stepArena(world, (hero) => {
    steerHero(hero, { move: intentOf(pad).move, aim: NO_AIM, buttons: 0 });
    attackIfStill(world, hero, attack, encounter);
  });
}
