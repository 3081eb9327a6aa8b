// One room: a hero, a build and a seed in, and a fight out. It knows nothing of the run around it.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { equip } from '../../../engine/arena/health.ts';
import { gainEnergy } from '../../../engine/arena/pickups.ts';
import type { Arena, Gear, Menace, Spawn, World } from '../../../engine/arena/state.ts';
import { newArena, placeHazards } from '../../../engine/arena/step.ts';
import type { Layout } from '../../../engine/arena/types.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import type { Stream } from '../../../engine/core/random.ts';
import type { Content } from './content-types.ts';
import { ENTRANCE } from './tuning.ts';

export interface Encounter {
  arena: Arena;
  /** The last pad's buttons, which tell a fresh press from a held one. */
  buttons: number;
  /** The last tick at which a dash that was asked for may still start. */
  dashWantedUntil: number;
  throwReadyAt: number;
}

/** What the hero carries from room to room. */
export interface Condition {
  health: number;
  /** Added to the hero's own maximum by rewards. */
  vitality: number;
  energy: number;
  coins: number;
}

export interface EncounterPlan {
  layout: Layout;
  /** The id of the zone on its hazard tiles, if they are awake. */
  hazard: string | undefined;
  /** Before the first wave. */
  calmTicks?: number;
  menace: Menace;
  waves: Spawn[][];
  luck: Stream;
}

export function worldIn(content: Content, { arena }: Encounter): World {
  return worldOf(content, arena);
}

export function startEncounter(
  content: Content,
  plan: EncounterPlan,
  kit: Gear,
  condition: Condition,
): Encounter {
  const at = plan.layout.terrain.standable(ENTRANCE);
  const arena = newArena({ ...plan, hero: { type: content.hero, kit, health: content.hero.health, at } });
  const world = worldOf(content, arena);
  const hero = heroOf(arena);
  equip(world, hero, kit, condition.vitality);
  hero.health = Math.min(hero.maxHealth, condition.health);
  gainEnergy(world, hero, condition.energy);
  hero.facing = -Math.PI / 2;
  arena.coins = condition.coins;
  arena.cleared = plan.waves.length === 0;
  arena.calmUntil = plan.calmTicks ?? 0;
  if (!arena.cleared && plan.hazard) placeHazards(world, content.zones.get(plan.hazard));
  return { arena, buttons: 0, dashWantedUntil: 0, throwReadyAt: 0 };
}
