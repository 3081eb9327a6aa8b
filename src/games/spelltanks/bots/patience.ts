// Noticing that a fight is getting nowhere, and changing guns when it does.

import { livingEnemies } from '../../../engine/arena/bodies.ts';
import type { Arena, Body } from '../../../engine/arena/state.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import { type Row, withSlots } from '../rules/gun/parts.ts';
import type { State } from '../rules/state.ts';

/** Long enough to have tried every range. */
const GUN_PATIENCE_TICKS = ticksIn(20);

/** Tells how long it is since the enemies' health bars last fell. */
export function watchingHealth(): (arena: Arena, foes: readonly Body[]) => number {
  let last = { health: 0, tick: 0 };
  return ({ tick }, foes) => {
    const health = sum(foes, (foe) => foe.health);
    if (health !== last.health || health === 0 || tick < last.tick) last = { health, tick };
    return tick - last.tick;
  };
}

/** Gives the gun to change to, if any: each projectile bare in turn, and the old gun once the fight is over. */
export function tryingOtherGuns(): (state: State) => Row | undefined {
  const idleTicksIn = watchingHealth();
  let putBy: Row | undefined;
  let tries = 0;
  let triedAfterTicks = 0;
  return ({ arena, parts, row }) => {
    if (arena.cleared) {
      const old = putBy;
      putBy = undefined;
      return old;
    }
    const idleTicks = idleTicksIn(arena, livingEnemies(arena));
    triedAfterTicks = Math.min(triedAfterTicks, idleTicks);
    if (idleTicks - triedAfterTicks < GUN_PATIENCE_TICKS) return undefined;
    triedAfterTicks = idleTicks;
    putBy ??= row;
    const projectiles = [...new Set(parts)].filter((part) => part.kind === 'projectile');
    const projectile = projectiles[tries++ % projectiles.length];
    return projectile && withSlots([projectile], row.length - 1);
  };
}
