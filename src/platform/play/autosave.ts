import { type Earnings, type GameTypes, type Progress, TICKS_PER_SECOND } from '../../engine/core/game.ts';
import type { Run } from '../../engine/runs/run.ts';
import type { Rewards, RunStore } from '../storage/run-store.ts';

/** A crash may lose a quarter of a second. This leaves a little of that for the write itself. */
const TAIL_EVERY_TICKS = TICKS_PER_SECOND / 5;
const SNAPSHOT_EVERY_TICKS = 5 * TICKS_PER_SECOND;
/** Keeps the tail short in a game whose commands are many and whose ticks are few. */
const SNAPSHOT_EVERY_HASHES = 30;

/** Decides, after each input, whether a run needs a snapshot, only its recent inputs, or nothing yet. */
export class Autosave<T extends GameTypes> {
  readonly #run: Run<T>;
  readonly #store: RunStore;
  readonly #rewardsOf: () => Rewards;
  #saved: Progress & Earnings;
  #snapshotTick: number;

  constructor(run: Run<T>, store: RunStore, rewardsOf: () => Rewards) {
    this.#run = run;
    this.#store = store;
    this.#rewardsOf = rewardsOf;
    this.#saved = { ...run.progress, ...run.earnings };
    this.#snapshotTick = run.progress.tick;
  }

  /** Returns the write if it holds a death, a choice, a payout or a new room: none is shown until it lands. */
  afterInput(wasCommand: boolean): Promise<unknown> | undefined {
    const { progress, earnings, status, openTape } = this.#run;
    if (status.kind === 'ended') return this.#store.saveSnapshot(this.#run, this.#rewardsOf());
    const hasMovedOn = progress.depth !== this.#saved.depth || earnings.payouts !== this.#saved.payouts;
    if (status.kind === 'choosing' || hasMovedOn) return this.snapshot();

    if (
      progress.tick - this.#snapshotTick >= SNAPSHOT_EVERY_TICKS ||
      openTape.hashes.length >= SNAPSHOT_EVERY_HASHES
    ) {
      void this.snapshot();
    } else if (
      wasCommand ||
      progress.health !== this.#saved.health ||
      earnings.experience !== this.#saved.experience ||
      progress.tick - this.#saved.tick >= TAIL_EVERY_TICKS
    ) {
      this.#saved = { ...progress, ...earnings };
      void this.#store.saveTail(this.#run);
    }
    return undefined;
  }

  snapshot(): Promise<unknown> {
    this.#saved = { ...this.#run.progress, ...this.#run.earnings };
    this.#snapshotTick = this.#saved.tick;
    return this.#store.saveSnapshot(this.#run);
  }
}
