import { isAssistChange, NO_ASSISTS, sameAssists } from '../core/assists.ts';
import type { LoadedContent } from '../core/content.ts';
import {
  type Earnings,
  type Game,
  type GameTypes,
  type Input,
  isPad,
  type Premise,
  type Progress,
  type Status,
  TICKS_PER_SECOND,
} from '../core/game.ts';
import { hashData } from '../core/hash.ts';
import type { Mode, Moment, RoomRecord, RunHeader } from './moment.ts';
import { appendInput, blankTape, type Tape } from './tape.ts';

const NO_EARNINGS: Earnings = { experience: 0, payouts: 0 };

export function hashState<T extends GameTypes>(game: Game<T>, state: T['state']): string {
  return hashData(game.project(state));
}

export function ignoreEvent(): void {}

/** One run of a game, and the recording of it. */
export class Run<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly loaded: LoadedContent<T['content']>;
  readonly premise: Premise<T>;
  readonly state: T['state'];
  readonly rooms: RoomRecord[];
  mode: Mode = 'normal';
  assists = NO_ASSISTS;
  /** An assist was on at some point. */
  assisted = false;
  /** Where the recording begins, if not at the start of the run. */
  origin: Moment | null;
  /** The recording is kept in pieces, so that saving it writes only what is new. */
  readonly sealedTapes: Tape[] = [];
  openTape = blankTape();
  #checkpoint: unknown;

  /** Starts the run or, given a moment, continues from it. */
  constructor(
    game: Game<T>,
    loaded: LoadedContent<T['content']>,
    premise: Premise<T>,
    from: Moment | null = null,
  ) {
    this.game = game;
    this.loaded = loaded;
    this.premise = premise;
    this.origin = from;
    this.state = from ? game.restore(loaded.content, from.state) : game.start(loaded.content, premise);
    this.rooms = from ? [...from.rooms] : [];
    if (from) {
      this.assists = from.assists;
      this.assisted = from.assisted;
      this.#checkpoint = from.checkpoint;
    } else {
      this.#recordRoom();
    }
  }

  get progress(): Progress {
    return this.game.progress(this.state);
  }

  get earnings(): Earnings {
    return this.game.earnings?.(this.state) ?? NO_EARNINGS;
  }

  get status(): Status<T['command']> {
    return this.game.status(this.loaded.content, this.state);
  }

  apply(input: Input<T>, emit: (event: T['event']) => void = ignoreEvent): 'ok' | 'refused' {
    const { payouts } = this.earnings;
    if (this.#step(input, emit) === 'refused') return 'refused';
    appendInput(this.openTape, input);
    if (isAssistChange(input)) {
      this.assists = input.assists;
      this.assisted ||= !sameAssists(input.assists, NO_ASSISTS);
    }
    const { tick, depth } = this.progress;
    if (!isPad(input) || tick % TICKS_PER_SECOND === 0) this.openTape.hashes.push(this.hash());
    if (depth !== this.rooms.at(-1)?.depth) this.#recordRoom();
    else if (payouts !== this.earnings.payouts) this.#checkpoint = this.game.checkpoint(this.state);
    return 'ok';
  }

  hash(): string {
    return hashState(this.game, this.state);
  }

  header(): RunHeader {
    const { id, rulesVersion } = this.game;
    const { loaded, premise, mode, origin } = this;
    return { game: id, rulesVersion, contentHash: loaded.hash, ...premise, mode, origin };
  }

  moment(): Moment {
    const { assists, assisted } = this;
    const state = this.game.save(this.state);
    return { state, checkpoint: this.#checkpoint, rooms: [...this.rooms], assists, assisted };
  }

  sealTape(): void {
    if (this.openTape.inputs.length === 0) return;
    this.sealedTapes.push(this.openTape);
    this.openTape = blankTape();
  }

  /** Forgets the inputs so far, and keeps in their place the moment that they led to. */
  recordFromHere(): void {
    this.origin = this.moment();
    this.sealedTapes.length = 0;
    this.openTape = blankTape();
  }

  dispose(): void {
    this.game.dispose?.(this.state);
  }

  #step(input: Input<T>, emit: (event: T['event']) => void): 'ok' | 'refused' {
    try {
      return this.game.step(this.loaded.content, this.state, input, emit);
    } catch (error) {
      // The input that broke the rules goes on the tape, so that the replay reproduces the fault.
      appendInput(this.openTape, input);
      throw error;
    }
  }

  #recordRoom(): void {
    this.rooms.push({ ...this.progress, build: this.game.build(this.state) });
    this.#checkpoint = this.game.checkpoint(this.state);
  }
}
