import { BadInput } from '../core/bad-input.ts';
import type { LoadedContent } from '../core/content.ts';
import { type Game, type GameTypes, type Input, isPad, TICKS_PER_SECOND } from '../core/game.ts';
import { type HoldingsOf, type Mark, Marker } from './marks.ts';
import type { Moment } from './moment.ts';
import { checkClaims, playInputs, problemWithReplay, startOfReplay } from './playback.ts';
import type { Replay } from './replay.ts';
import { Run } from './run.ts';
import { countInputs } from './tape.ts';

/** A seek plays at most this many inputs, in any run of up to half an hour. */
export const INPUTS_BETWEEN_KEYFRAMES = 2 * TICKS_PER_SECOND;
/** A longer run spaces its keyframes further apart, so that memory has a bound. */
const MOST_KEYFRAMES = 900;

export type Reading =
  | { kind: 'reading' }
  | { kind: 'verified' }
  /** The reel stops at the last input that agreed with the recording. */
  | { kind: 'faulty'; problem: string };

/**
 * A replay that can be entered anywhere. It is read through once, a little at a time, which checks it, marks it
 * and keeps a moment every few seconds. A place on it is a count of inputs.
 */
export class Reel<T extends GameTypes> {
  readonly replay: Replay;
  /** Those that have been read so far. */
  readonly inputs: Input<T>[] = [];
  reading: Reading = { kind: 'reading' };
  /** The last input read so far ended the run. */
  endsTheRun = false;
  readonly #reader: Run<T>;
  readonly #unread: Generator<Input<T>, void>;
  readonly #marker: Marker<T>;
  readonly #claimedLength: number;
  readonly #spacing: number;
  readonly #keyframes: Moment[];
  /** The tick at each place. */
  readonly #ticks: number[];

  /** Throws `BadInput` if the replay cannot be played at all. */
  constructor(game: Game<T>, replay: Replay, holdingsOf: HoldingsOf<T>) {
    this.replay = replay;
    try {
      this.#reader = startOfReplay(game, replay);
      this.#marker = new Marker(this.#reader, holdingsOf);
      this.#keyframes = [this.#reader.moment()];
    } catch (error) {
      throw new BadInput(problemWithReplay(error), { cause: error });
    }
    this.#unread = playInputs(this.#reader, replay.tape);
    this.#ticks = [this.#reader.progress.tick];
    this.#claimedLength = countInputs(replay.tape.inputs);
    this.#spacing = Math.max(INPUTS_BETWEEN_KEYFRAMES, Math.ceil(this.#claimedLength / MOST_KEYFRAMES));
  }

  get loaded(): LoadedContent<T['content']> {
    return this.#reader.loaded;
  }

  get length(): number {
    return this.reading.kind === 'reading' ? this.#claimedLength : this.inputs.length;
  }

  get marks(): readonly Mark[] {
    return this.#marker.marks;
  }

  /** Beyond what has been read, it takes each input for a tick. */
  tickAt(place: number): number {
    const known = Math.min(place, this.inputs.length);
    const guess = (this.#ticks[known] ?? 0) + place - known;
    return known === place ? guess : Math.min(guess, this.replay.result.tick);
  }

  /** Reads up to `count` more inputs. */
  read(count: number): void {
    try {
      for (let left = count; left > 0 && this.reading.kind === 'reading'; left--) this.#readOne();
    } catch (error) {
      this.#stop({ kind: 'faulty', problem: problemWithReplay(error) });
    }
  }

  /** A run of its own at a place that has been read, whose recording starts there. The caller disposes of it. */
  runAt(place: number): Run<T> {
    const { game, loaded, premise } = this.#reader;
    const keyframe = Math.floor(place / this.#spacing);
    const from = this.#keyframes[keyframe];
    if (!from || place > this.inputs.length) throw new RangeError(`place ${place} has not been read`);
    const run = new Run(game, loaded, premise, from);
    for (const input of this.inputs.slice(keyframe * this.#spacing, place)) run.apply(input);
    run.mode = this.replay.mode;
    run.recordFromHere();
    return run;
  }

  dispose(): void {
    if (this.reading.kind === 'reading') this.#stop({ kind: 'faulty', problem: 'it was closed' });
  }

  #readOne(): void {
    const next = this.#unread.next();
    if (next.done) {
      checkClaims(this.#reader, this.replay);
      this.#stop({ kind: 'verified' });
      return;
    }
    const place = this.inputs.length + 1;
    if (place % this.#spacing === 0) this.#keyframes.push(this.#reader.moment());
    this.#marker.follow(place, isPad(next.value));
    this.#ticks.push(this.#reader.progress.tick);
    this.endsTheRun = this.#reader.status.kind === 'ended';
    this.inputs.push(next.value);
  }

  #stop(reading: Reading): void {
    this.reading = reading;
    this.#reader.dispose();
  }
}
