import { TICKS_PER_SECOND, ticksIn } from '../../../../engine/core/game.ts';
import { Readout } from '../../../../ui/readout.ts';

export const METER_SECONDS = 3;
const WINDOW_TICKS = ticksIn(METER_SECONDS);
/** Any faster, and the number could not be read. */
const SHOWN_EVERY_TICKS = 12;

/** Damage a second over the last few seconds, and the best of those. */
export class DamageMeter {
  readonly reading = new Readout({ now: 0, best: 0 });
  #totals: number[] = [];
  #ticks = 0;
  #best = 0;

  /** Call it once a tick, with all the damage so far. */
  follow(total: number): void {
    this.#totals.push(total);
    const oldest = this.#totals.length > WINDOW_TICKS ? this.#totals.shift() : this.#totals[0];
    if (++this.#ticks % SHOWN_EVERY_TICKS !== 0) return;
    const now = Math.round(((total - (oldest ?? 0)) * TICKS_PER_SECOND) / WINDOW_TICKS);
    this.#best = Math.max(this.#best, now);
    this.reading.show({ now, best: this.#best });
  }

  reset(): void {
    this.#totals = [];
    this.#best = 0;
    this.reading.show({ now: 0, best: 0 });
  }
}
