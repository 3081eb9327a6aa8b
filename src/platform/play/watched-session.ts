import { signal } from '@preact/signals';
import { isAssistChange } from '../../engine/core/assists.ts';
import { type GameTypes, type Input, isPad } from '../../engine/core/game.ts';
import type { Reel } from '../../engine/runs/reel.ts';
import type { Run } from '../../engine/runs/run.ts';
import { detail } from './detail.ts';
import { FixedStep } from './fixed-step.ts';
import { type Presenter, type Session, tellOfCommand } from './session.ts';

/** A recording does not say how long the player thought, so these stand in for that, in ticks. */
export const TICKS_OVER_A_CHOICE = 100;
export const TICKS_BETWEEN_TURNS = 9;
/** A scene fades in, so even one that is held is given this much time. */
const SETTLING_MS = 700;
/** A picture that is held changes only with the size of the page. */
const HELD_REST_MS = 250;

/** A replay on screen, from one place onwards. Going elsewhere takes a new one. */
export class WatchedSession<T extends GameTypes> implements Session<T> {
  readonly run: Run<T>;
  readonly isWatched = true;
  /** Holding a replay must not hide its choices, as the pause menu does. */
  readonly paused = signal(false);
  presenter: Presenter<T> | undefined;
  place: number;
  readonly #reel: Reel<T>;
  readonly #isTurnBased: boolean;
  readonly #clock = new FixedStep();
  #waitedTicks = 0;
  #shownMs = 0;
  #undrawnMs = 0;

  constructor(reel: Reel<T>, place: number, isTurnBased: boolean) {
    this.#reel = reel;
    this.#isTurnBased = isTurnBased;
    this.place = place;
    this.run = reel.runAt(place);
  }

  send(): 'refused' {
    return 'refused';
  }

  hitStop(ms: number): void {
    this.#clock.hitStop(ms);
  }

  /** Only the viewer's own controls hold a replay. */
  pause(): void {}

  /** Plays the inputs that are due, and draws. A speed of 0 holds the picture. */
  advance(realElapsedMs: number, speed: number): void {
    const { presenter } = this;
    if (!presenter) return;
    this.#shownMs += realElapsedMs;
    if (speed === 0) {
      this.#hold(presenter, realElapsedMs);
      return;
    }
    detail.noteFrame(realElapsedMs);
    const frame = this.#clock.advance(realElapsedMs, speed);
    for (let tick = 0; tick < frame.ticks; tick++) this.#tick(presenter);
    presenter.draw(this.place < this.#reel.inputs.length ? frame : { ...frame, alpha: 1 });
  }

  #hold(presenter: Presenter<T>, realElapsedMs: number): void {
    const isSettling = this.#shownMs <= SETTLING_MS;
    this.#undrawnMs += realElapsedMs;
    if (!isSettling && this.#undrawnMs < HELD_REST_MS) return;
    this.#undrawnMs = 0;
    presenter.draw({ ticks: 0, alpha: 1, elapsedMs: isSettling ? realElapsedMs : 0 });
  }

  /** Commands take no time, so a tick plays any that are due, and then a pad. */
  #tick(presenter: Presenter<T>): void {
    for (;;) {
      const input = this.#reel.inputs[this.place];
      if (!input || presenter.isBusy?.() || this.#waitedTicks++ < this.#ticksBefore(input)) return;
      const events: T['event'][] = [];
      this.run.apply(input, (event) => events.push(event));
      this.place++;
      this.#waitedTicks = 0;
      tellOfCommand(presenter, input);
      presenter.present(events);
      if (isPad(input)) return;
    }
  }

  #ticksBefore(input: Input<T>): number {
    if (isPad(input) || isAssistChange(input)) return 0;
    if (this.#isTurnBased) return TICKS_BETWEEN_TURNS;
    return this.run.status.kind === 'choosing' ? TICKS_OVER_A_CHOICE : 0;
  }
}
