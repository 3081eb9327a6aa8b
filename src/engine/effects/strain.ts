/**
 * The queue's budgets bound what rules do. This bounds the rest: weighing rules that may not fire, and working
 * out stats. Each is cheap, but they multiply, as when every zone's modifier counts every enemy under every zone.
 * It is far above anything that the games' own content reaches.
 */
export const STRAIN_PER_TICK = 750_000;
/** The last of it is for vital rules, so that a storm of optional ones cannot stop a death's. */
export const KEPT_FOR_VITAL_RULES = 250_000;
/** Looking at one body, status or zone costs 1. */
export const STRAIN_OF_A_MODIFIER = 4;
export const STRAIN_OF_A_RULE = 16;

/** What a tick has left to spend. None of it outlasts the tick, so it is never saved. */
export class Strain {
  #left = STRAIN_PER_TICK;
  #isTicking = false;

  get isSpent(): boolean {
    return this.#left <= 0;
  }

  startTick(): void {
    this.#left = STRAIN_PER_TICK;
    this.#isTicking = true;
  }

  endTick(): void {
    this.#left = STRAIN_PER_TICK;
    this.#isTicking = false;
  }

  /** Between ticks each question has the whole allowance, so what a view or a bot asks cannot change an answer. */
  startQuestion(): void {
    if (!this.#isTicking) this.#left = STRAIN_PER_TICK;
  }

  /** Pays for some work, if anything is left. Work that it cannot pay for must not be done. */
  bears(work: number, isVital = false): boolean {
    const isAllowed = this.#left > (isVital ? 0 : KEPT_FOR_VITAL_RULES);
    // Even being refused takes a moment.
    this.#left -= isAllowed ? work : 1;
    return isAllowed;
  }
}
