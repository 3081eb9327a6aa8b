import { signal } from '@preact/signals';
import { type Assists, sameAssists } from '../../engine/core/assists.ts';
import { type GameTypes, type Input, isPad } from '../../engine/core/game.ts';
import type { Run } from '../../engine/runs/run.ts';
import type { Rewards, RunStore } from '../storage/run-store.ts';
import { Autosave } from './autosave.ts';
import { detail } from './detail.ts';
import { FixedStep } from './fixed-step.ts';
import { type Presenter, type Session, tellOfCommand } from './session.ts';

/** A run while a person plays it: its clock, its pausing and its saving. */
export class PlayedSession<T extends GameTypes> implements Session<T> {
  readonly isWatched = false;
  readonly run: Run<T>;
  readonly paused = signal(false);
  presenter: Presenter<T> | undefined;
  readonly #autosave: Autosave<T>;
  readonly #clock = new FixedStep();
  /** Events held back behind a write that has not landed. */
  #withheld: Promise<void> | undefined;
  /** The rules threw in mid-step. The state may be half changed, so it is never played or saved again. */
  #broken = false;

  /** `rewardsOf` is called once, by the input that ends the run. */
  constructor(run: Run<T>, store: RunStore, rewardsOf: (run: Run<T>) => Rewards) {
    this.run = run;
    this.#autosave = new Autosave(run, store, () => rewardsOf(run));
  }

  send(input: Input<T>): 'ok' | 'refused' {
    if (this.#broken) return 'refused';
    const events: T['event'][] = [];
    this.#broken = true;
    const result = this.run.apply(input, (event) => events.push(event));
    this.#broken = false;
    if (result === 'refused') return result;
    const write = this.#autosave.afterInput(!isPad(input));
    tellOfCommand(this.presenter, input);
    this.#publish(events, write);
    return result;
  }

  /** Runs the ticks that are due, and draws. While paused, time stands still. */
  advance(realElapsedMs: number): void {
    const speed = this.paused.peek() ? 0 : this.run.assists.speedPercent / 100;
    if (speed > 0) detail.noteFrame(realElapsedMs);
    const frame = this.#clock.advance(realElapsedMs, speed);
    for (let tick = 0; tick < frame.ticks && this.run.status.kind === 'running'; tick++) {
      const pad = this.presenter?.readPad?.();
      if (pad) this.send(pad);
    }
    this.presenter?.draw(frame);
  }

  hitStop(ms: number): void {
    this.#clock.hitStop(ms);
  }

  pause(): void {
    this.paused.value = true;
    const unsaved = this.run.openTape.inputs.length > 0;
    if (unsaved && !this.#broken) void this.#autosave.snapshot();
  }

  /** Assists take effect as play goes on, so one that was only tried in the menu labels nothing. */
  resume(assists: Assists): void {
    if (!sameAssists(assists, this.run.assists)) this.send({ type: 'assists', assists });
    this.paused.value = false;
    // A view that has no picture pauses again as it draws, and must get to before a tick is played.
    this.presenter?.draw({ ticks: 0, alpha: 1, elapsedMs: 0 });
  }

  #publish(events: readonly T['event'][], write: Promise<unknown> | undefined): void {
    if (!write && !this.#withheld) {
      this.presenter?.present(events);
      return;
    }
    const withheld = Promise.all([this.#withheld, write]).then(() => {
      if (this.#withheld === withheld) this.#withheld = undefined;
      this.presenter?.present(events);
    });
    this.#withheld = withheld;
  }
}
