// Noticing that a fight is getting nowhere, and changing guns when it does.

import { livingEnemies } from '../../../engine/arena/bodies.ts';
import type { Arena, Body } from '../../../engine/arena/state.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import { type Row, withSlots } from '../rules/gun/parts.ts';
import type { State } from '../rules/state.ts';

/** Long enough to have tried every range. */
const GUN_PATIENCE_TICKS = ticksIn(20);
/** In a room that has lasted this long, scratching the enemy is not enough: its own gun must promise to finish too. */
const DRAGGING_TICKS = ticksIn(180);
/** A gun on trial is kept if it would end the fight within this many spells of that length. */
const TRIALS_TO_FINISH = 15;

/** Tells how long it is since the enemies' health bars last fell. */
export function watchingHealth(): (arena: Arena, foes: readonly Body[]) => number {
  let last = { health: 0, tick: 0 };
  return ({ tick }, foes) => {
    const health = sum(foes, (foe) => foe.health);
    if (health !== last.health || health === 0 || tick < last.tick) last = { health, tick };
    return tick - last.tick;
  };
}

/**
 * Gives the gun to change to, if any: each projectile bare in turn. It keeps one that promises to end the
 * fight. Between trials, and once the fight is over, it goes back to its own, which may only have been unlucky.
 */
export function tryingOtherGuns(): (state: State) => Row | undefined {
  const idleTicksIn = watchingHealth();
  let putBy: Row | undefined;
  let tries = 0;
  let judged = { tick: 0, health: 0 };
  return ({ arena, parts, row }) => {
    const foes = livingEnemies(arena);
    const idleTicks = idleTicksIn(arena, foes);
    const health = sum(foes, (foe) => foe.health);
    if (arena.tick < judged.tick) judged = { tick: 0, health };
    const isDragging = arena.tick > DRAGGING_TICKS && health > 0;
    if (isDragging && !putBy && judged.tick <= DRAGGING_TICKS) judged = { tick: arena.tick, health };
    const heldTicks = arena.tick - judged.tick;
    const own = putBy;
    const waitedTicks = own || isDragging ? heldTicks : Math.min(idleTicks, heldTicks);
    if (waitedTicks < GUN_PATIENCE_TICKS && !(own && arena.cleared)) return undefined;
    const promises = (judged.health - health) * TRIALS_TO_FINISH > health;
    judged = { tick: arena.tick, health };
    if ((own || isDragging) && promises && !arena.cleared) return undefined;
    putBy = own ? undefined : row;
    if (own) return own;
    const projectiles = [...new Set(parts)].filter((part) => part.kind === 'projectile');
    const projectile = projectiles[tries++ % projectiles.length];
    return projectile && withSlots([projectile], row.length - 1);
  };
}
