// How often a gun can be fired, for its price.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { maxEnergyOf } from '../../../engine/arena/pickups.ts';
import type { World } from '../../../engine/arena/state.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { manaRegenOf } from '../rules/gun/mana.ts';
import type { Specification } from '../rules/trial.ts';
import { MANA_LOCK_TICKS, MANA_STALL_TICKS } from '../rules/tuning.ts';

const STALL_SECONDS = MANA_STALL_TICKS / TICKS_PER_SECOND;
export const SILENT_SECONDS = (MANA_STALL_TICKS + MANA_LOCK_TICKS) / TICKS_PER_SECOND;
/** A full bar is spent over a fight of about this long. */
const FIGHT_SECONDS = 14;

export interface Pacing {
  pullsPerSecond: number;
  /** The gun is so dear that it is quicker to fire on a sliver of mana, and explode, than to wait for its price. */
  overdraws: boolean;
}

type Budget = Pick<Specification, 'cost' | 'maxMana' | 'manaRegen' | 'shotsPerSecond'>;

/** From one explosion to the next, with the trigger held. */
export function heldPullsPerSecond({ cost, maxMana, manaRegen, shotsPerSecond }: Budget): number {
  const wait = Math.max(SILENT_SECONDS, cost > maxMana ? STALL_SECONDS + maxMana / manaRegen : 0);
  return Math.min(shotsPerSecond, 1 / wait);
}

export function pacingOf(world: World, cost: number, reloadTicks: number): Pacing {
  const tank = heroOf(world.arena);
  const maxMana = maxEnergyOf(world, tank);
  const manaRegen = manaRegenOf(world, tank);
  const shotsPerSecond = TICKS_PER_SECOND / reloadTicks;
  const held = heldPullsPerSecond({ cost, maxMana, manaRegen, shotsPerSecond });
  const managed =
    cost >= maxMana ? 0 : Math.min(shotsPerSecond, (manaRegen + maxMana / FIGHT_SECONDS) / cost);
  return { pullsPerSecond: Math.max(held, managed), overdraws: held > managed };
}
