// One room: a tank, a gun and a seed in, and a fight out. It knows nothing of the run around it.

import { bodyWithId, heroOf } from '../../../engine/arena/bodies.ts';
import type { ArenaEvent } from '../../../engine/arena/events.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import { equip } from '../../../engine/arena/health.ts';
import { type Intent, steerHero } from '../../../engine/arena/pad.ts';
import type { Arena, Cue, Gear, Spawn, World, ZoneType } from '../../../engine/arena/state.ts';
import { newArena, placeHazards, stepArena } from '../../../engine/arena/step.ts';
import type { Holdable, Layout } from '../../../engine/arena/types.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import type { Stream } from '../../../engine/core/random.ts';
import { Kit } from '../../../engine/effects/kit.ts';
import type { Content, Fitting } from './content-types.ts';
import { assemble } from './gun/assembly.ts';
import { fire, isLoaded } from './gun/firing.ts';
import { fillMana, keepStalled, regenerate } from './gun/mana.ts';
import type { Row } from './gun/parts.ts';
import { ENTRY_CALM_TICKS, MAX_SHOTS } from './tuning.ts';

/** The bits of a pad's buttons. */
export const FIRE = 1;
export const USE = 2;

/** What the tank carries from room to room. Mana is not part of it: every room starts with a full bar. */
export interface Condition {
  health: number;
  wounds: number;
}

export interface EncounterPlan {
  layout: Layout;
  at: Point;
  luck: Stream;
  vigour: number;
  power: number;
  waves: Spawn[][];
  hazard: ZoneType | undefined;
}

function ranked(types: readonly (Holdable<Cue> & { rank?: number })[]): Gear {
  return new Kit(types.map((type) => ({ type, rank: type.rank ?? 0 })));
}

export function fittingsNamed(content: Content, ids: readonly string[]): Fitting[] {
  return ids.map((id) => content.fittings.get(id));
}

export function heroKit(content: Content, fittings: readonly Fitting[]): Gear {
  return ranked([content.hero, ...fittings]);
}

export function enemyKit(content: Content): Gear {
  return ranked(fittingsNamed(content, content.campaign.enemyFittings));
}

/** With no condition, the tank is unhurt. */
export function startEncounter(
  content: Content,
  { layout, at, luck, vigour, power, waves, hazard }: EncounterPlan,
  fittings: readonly Fitting[],
  condition?: Condition,
): Arena {
  const kit = heroKit(content, fittings);
  const menace = { vigour, power, kit: enemyKit(content) };
  const hero = { type: content.hero, kit, health: content.hero.health, at };
  const arena = newArena({ layout, luck, menace, waves, hero });
  const world = worldOf(content, arena);
  const tank = heroOf(arena);
  equip(world, tank, kit);
  tank.health = Math.min(tank.maxHealth, condition?.health ?? tank.maxHealth);
  tank.wounds = Math.min(tank.maxHealth - tank.health, condition?.wounds ?? 0);
  fillMana(world, tank);
  arena.maxShots = MAX_SHOTS;
  arena.cleared = waves.length === 0;
  arena.calmUntil = ENTRY_CALM_TICKS;
  if (hazard && !arena.cleared) placeHazards(world, hazard);
  return arena;
}

/** A tank arrives with a full bar. */
export function fuel(world: World, bodyId: number): void {
  const newcomer = bodyWithId(world.arena, bodyId);
  if (newcomer) fillMana(world, newcomer);
}

export function playTick(
  content: Content,
  arena: Arena,
  row: Row,
  intent: Intent,
  emit: (event: ArenaEvent) => void,
): World {
  const world: World = worldOf(content, arena, (event) => {
    if (event.type === 'spawned') fuel(world, event.bodyId);
    emit(event);
  });
  stepArena(world, (hero) => {
    for (const tank of arena.bodies) regenerate(world, tank);
    if (hero.health === 0) return;
    steerHero(hero, intent);
    if ((intent.buttons & FIRE) !== 0 && isLoaded(hero, world.tick)) fire(world, hero, assemble(row));
  });
  for (const tank of arena.bodies) keepStalled(world, tank);
  return world;
}
