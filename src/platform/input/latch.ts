/** Mashing through a stall must not play itself out long afterwards. */
const MOST_PRESSES_WAITING = 3;

/** Turns one button's presses, which come at any time, into a level that is read once a tick. */
export class Latch {
  #waiting = 0;
  #wasDown = false;

  press(): void {
    this.#waiting = Math.min(this.#waiting + 1, MOST_PRESSES_WAITING);
  }

  forget(): void {
    this.#waiting = 0;
  }

  /** Each press is down for at least one tick, with at least one tick up before it. */
  read(isHeld: boolean): boolean {
    const isDown = this.#waiting > 0 ? !this.#wasDown : isHeld;
    if (isDown && this.#waiting > 0) this.#waiting--;
    this.#wasDown = isDown;
    return isDown;
  }
}
