import { HEROES } from '../../../../engine/arena/events.ts';
import type { Arena } from '../../../../engine/arena/state.ts';

/** A wall raises the same event whether a shot stops or bounces, so a bounce is told by the shot's own count. */
export class Ricochets {
  #bouncesLeft = new Map<number, number>();

  /** Whether any of the hero's shots has bounced since it was last asked. */
  heardIn({ shots }: Arena): boolean {
    const before = this.#bouncesLeft;
    const bouncers = shots.filter(({ team, bounces }) => team === HEROES && bounces > 0);
    this.#bouncesLeft = new Map(bouncers.map(({ id, bounces }) => [id, bounces]));
    return shots.some(({ id, bounces }) => bounces < (before.get(id) ?? 0));
  }
}
