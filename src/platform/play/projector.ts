import { batch, type Signal, signal } from '@preact/signals';
import { type GameTypes, TICKS_PER_SECOND } from '../../engine/core/game.ts';
import { clamp } from '../../engine/core/maths.ts';
import type { Reading, Reel } from '../../engine/runs/reel.ts';
import type { Run } from '../../engine/runs/run.ts';
import { WatchedSession } from './watched-session.ts';

export const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];
/** How much of a frame goes on reading the reel: a little beside play, and most of it while nothing moves. */
const READING_MS = { playing: 7, still: 40 };
const REWIND = { turns: 3, ticks: 5 * TICKS_PER_SECOND };
const INPUTS_BETWEEN_CLOCK_READINGS = 10;

/** Plays a reel, holds it and seeks in it, while it is still being read. */
export class Projector<T extends GameTypes> {
  readonly reel: Reel<T>;
  readonly session: Signal<WatchedSession<T>>;
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  /** Where it is, or is going. */
  readonly place = signal(0);
  /** It shrinks if the reel turns out to be faulty. */
  readonly length: Signal<number>;
  readonly placesRead = signal(0);
  readonly reading: Signal<Reading>;
  readonly #isTurnBased: boolean;
  #wanted: number | undefined;

  constructor(reel: Reel<T>, isTurnBased: boolean) {
    this.reel = reel;
    this.#isTurnBased = isTurnBased;
    this.session = signal(new WatchedSession(reel, 0, isTurnBased));
    this.length = signal(reel.length);
    this.reading = signal(reel.reading);
  }

  get isAtEnd(): boolean {
    return this.place.value >= this.length.value;
  }

  /** At the end, it starts again. */
  playOrHold(): void {
    if (this.isAtEnd) {
      this.seek(0);
      this.isPlaying.value = true;
    } else {
      this.isPlaying.value = !this.isPlaying.peek();
    }
  }

  hold(): void {
    this.isPlaying.value = false;
  }

  nextSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.peek()) + 1) % SPEEDS.length] ?? 1;
  }

  seek(place: number): void {
    this.#wanted = clamp(Math.round(place), 0, this.reel.length);
    this.place.value = this.#wanted;
  }

  /** Lends a run from which play could go on: at this place or, once it is over, a little before its end. */
  lend(use: (run: Run<T>) => void): void {
    const place = Math.min(this.place.peek(), this.reel.inputs.length);
    const isOver = place === this.reel.length && this.reel.endsTheRun;
    const rewind = this.#isTurnBased ? REWIND.turns : REWIND.ticks;
    const run = this.reel.runAt(isOver ? Math.max(0, place - rewind) : place);
    use(run);
    run.dispose();
  }

  advance(realElapsedMs: number): void {
    const isMoving = this.isPlaying.peek() && this.#wanted === undefined;
    this.#readFor(isMoving ? READING_MS.playing : READING_MS.still);
    if (this.#cut()) return;
    const session = this.session.peek();
    session.advance(realElapsedMs, isMoving ? this.speed.peek() : 0);
    this.place.value = this.#wanted ?? session.place;
  }

  dispose(): void {
    this.session.peek().run.dispose();
    this.reel.dispose();
  }

  #readFor(ms: number): void {
    const { reel } = this;
    const untilMs = performance.now() + ms;
    while (reel.reading.kind === 'reading' && performance.now() < untilMs) {
      reel.read(INPUTS_BETWEEN_CLOCK_READINGS);
    }
    batch(() => {
      this.length.value = reel.length;
      this.placesRead.value = reel.inputs.length;
      this.reading.value = reel.reading;
    });
  }

  /** Goes to the wanted place. It waits for the last cut's scene, so a drag cuts only as fast as scenes are built. */
  #cut(): boolean {
    const old = this.session.peek();
    if (this.#wanted === undefined || !old.presenter) return false;
    const place = Math.min(this.#wanted, this.reel.length);
    if (place > this.reel.inputs.length) return false;
    this.#wanted = undefined;
    if (place === old.place) return false;
    old.presenter = undefined;
    old.run.dispose();
    this.session.value = new WatchedSession(this.reel, place, this.#isTurnBased);
    return true;
  }
}
