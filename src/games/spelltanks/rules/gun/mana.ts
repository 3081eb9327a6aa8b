// A tank's mana is its body's energy. The same rules bind the player and every enemy.

import { maxEnergyOf } from '../../../../engine/arena/pickups.ts';
import type { Body, World } from '../../../../engine/arena/state.ts';
import { statOf } from '../../../../engine/arena/stats.ts';
import { TICKS_PER_SECOND } from '../../../../engine/core/game.ts';
import { MANA_LOCK_TICKS, MANA_REGEN, MANA_STALL_TICKS } from '../tuning.ts';

/** Sums of sixtieths are not exact, and a crumb left by rounding is no mana. */
const CRUMB = 1e-6;

export type ManaState = 'ready' | 'stalled' | 'locked';

/** Until it can fire again after an explosion. */
export function ticksOfSilence({ timers }: Body, tick: number): number {
  return Math.max(0, (timers.silentUntil ?? 0) - tick);
}

export function manaStateOf(tank: Body, tick: number): ManaState {
  const left = ticksOfSilence(tank, tick);
  if (left === 0) return 'ready';
  return left >= MANA_LOCK_TICKS ? 'stalled' : 'locked';
}

/** A second. */
export function manaRegenOf(world: World, tank: Body): number {
  return statOf(world, tank, 'energyRegen', MANA_REGEN);
}

export function fillMana(world: World, tank: Body): void {
  tank.energy = maxEnergyOf(world, tank);
}

/** One tick of it. */
export function regenerate(world: World, tank: Body): void {
  if (manaStateOf(tank, world.tick) === 'stalled') return;
  const most = maxEnergyOf(world, tank);
  if (tank.energy < most) tank.energy += manaRegenOf(world, tank) / TICKS_PER_SECOND;
  if (tank.energy > most - CRUMB) tank.energy = most;
}

/** A stalled bar ends each tick empty, whatever a spell has given it. */
export function keepStalled({ tick }: World, tank: Body): void {
  if (manaStateOf(tank, tick) === 'stalled') tank.energy = 0;
}

/** Any mana at all will do, but a shot dearer than the whole bar needs the whole bar. */
export function canAfford(world: World, tank: Body, cost: number): boolean {
  if (tank.energy <= 0 || ticksOfSilence(tank, world.tick) > 0) return false;
  const most = maxEnergyOf(world, tank);
  return cost <= most || tank.energy >= most;
}

/** For a gun that fires by itself: it waits for its whole price, and overdraws only a bar that could never hold that. */
export function canSpare(world: World, tank: Body, cost: number): boolean {
  const isEnough = tank.energy > cost + 1 || tank.energy >= maxEnergyOf(world, tank);
  return isEnough && canAfford(world, tank, cost);
}

/** Reaching 0 is the explosion. */
export function spendMana(world: World, tank: Body, cost: number): void {
  tank.energy -= cost;
  if (tank.energy > CRUMB) return;
  const silentUntil = world.tick + MANA_STALL_TICKS + MANA_LOCK_TICKS;
  tank.energy = 0;
  tank.timers.silentUntil = silentUntil;
  // An enemy does not wind up a gun that cannot fire.
  tank.timers.rest = silentUntil;
  world.emit({ type: 'drained', bodyId: tank.id, x: tank.x, y: tank.y });
}
