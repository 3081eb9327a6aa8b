import { heroOf } from '../../../../engine/arena/bodies.ts';
import type { Arena } from '../../../../engine/arena/state.ts';
import { ticksIn } from '../../../../engine/core/game.ts';
import { manaStateOf } from '../../rules/gun/mana.ts';

/** The first click waits as long, so that it is not lost in the explosion. */
const CLICK_TICKS = ticksIn(0.35);

/** A gun that an explosion has jammed clicks when it is fired. */
export class DryFire {
  #waitTicks = CLICK_TICKS;

  /** Ask once a tick. */
  clicks(arena: Arena, isFiring: boolean): boolean {
    const isJammed = manaStateOf(heroOf(arena), arena.tick) !== 'ready';
    if (isJammed && (--this.#waitTicks > 0 || !isFiring)) return false;
    this.#waitTicks = CLICK_TICKS;
    return isJammed;
  }
}
