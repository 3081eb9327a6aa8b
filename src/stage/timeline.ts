export function easeOut(t: number): number {
  // Every particle comes through here, and `**` is a call to the slow general case.
  const left = 1 - t;
  return 1 - left * left * left;
}

export function easeIn(t: number): number {
  return t * t;
}

/** Overshoots a little, and settles. */
export function springOut(t: number): number {
  return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
}

/** From 0 up to 1 and back down. */
export function arch(t: number): number {
  return 4 * t * (1 - t);
}

interface Tween {
  elapsedMs: number;
  durationMs: number;
  update(t: number): void;
  done(): void;
}

/** Animation on game time, so that it pauses, slows and freezes with the game. */
export class Timeline {
  nowMs = 0;
  readonly #tweens = new Set<Tween>();

  get isIdle(): boolean {
    return this.#tweens.size === 0;
  }

  /** Calls `update` with 0 at once, with the share elapsed each frame, and lastly with 1. */
  tween(durationMs: number, update: (t: number) => void): Promise<void> {
    update(0);
    return new Promise((done) => this.#tweens.add({ elapsedMs: 0, durationMs, update, done }));
  }

  wait(durationMs: number): Promise<void> {
    return this.tween(durationMs, () => {});
  }

  advance(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    for (const tween of [...this.#tweens]) {
      tween.elapsedMs += elapsedMs;
      tween.update(Math.min(1, tween.elapsedMs / tween.durationMs));
      if (tween.elapsedMs < tween.durationMs) continue;
      this.#tweens.delete(tween);
      tween.done();
    }
  }
}
