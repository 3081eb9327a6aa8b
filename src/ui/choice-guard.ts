const QUIET_MS = 400;

/**
 * A press meant for the game must not land on a choice that has just appeared. A player who is mashing a button
 * goes on for longer than any fixed wait, so the guard stays up until the presses have paused.
 */
export class ChoiceGuard {
  #downAtMs = performance.now() + QUIET_MS;

  get isUp(): boolean {
    return performance.now() < this.#downAtMs;
  }

  /** Call it for every fresh press, on any device. Once down, the guard stays down. */
  notePress(): void {
    if (this.isUp) this.#downAtMs = performance.now() + QUIET_MS;
  }
}
