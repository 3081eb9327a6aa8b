import type * as z from 'zod';
import type { AssistChange } from './assists.ts';
import type { ContentModel } from './content.ts';

export const TICKS_PER_SECOND = 60;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** The types that one game fills in, bundled so that shared code needs a single type parameter. */
export interface GameTypes {
  content: unknown;
  setup: unknown;
  state: unknown;
  command: { type: string };
  event: { type: string };
}

/** Held controls as integers. One pad advances a real-time game by one tick. */
export type Pad = readonly number[];

export type Input<T extends GameTypes> = Pad | T['command'] | AssistChange;

export function isPad(input: Pad | { type: string }): input is Pad {
  return Array.isArray(input);
}

export type Outcome = 'won' | 'lost';

export type Status<Command> =
  | { kind: 'running' }
  | { kind: 'choosing'; options: readonly Command[] }
  | { kind: 'ended'; outcome: Outcome };

/** The figures that hosts watch. They are read after every input, so they must be cheap. */
export interface Progress {
  /** Sixtieths of a second in a real-time game, turns in a turn-based one. */
  tick: number;
  /** The room or level reached. */
  depth: number;
  score: number;
  health: number;
}

/** What a game pays out in mid-run. Like `Progress`, it must be cheap to read. */
export interface Earnings {
  /** Any change of it is saved at once. */
  experience: number;
  /** Counts the rewards that outlast the run. Each takes a checkpoint, and is shown only once it is saved. */
  payouts: number;
}

/** What fixes a run before its first input. */
export interface Premise<T extends GameTypes> {
  seed: string;
  setup: T['setup'];
}

/** A game is a pure, deterministic function of content, a premise and inputs. */
export interface Game<T extends GameTypes = GameTypes> {
  id: string;
  /** Raised whenever a change of code makes the same inputs give another result. */
  rulesVersion: number;
  content: ContentModel<T['content']>;
  setupSchema: z.ZodType<T['setup']>;
  commandSchema: z.ZodType<T['command']>;

  /** Fetches WebAssembly, in a game that needs it. */
  load?(): Promise<void>;
  start(content: T['content'], premise: Premise<T>): T['state'];
  /** The only mutator. A refused input leaves the state untouched, and is not recorded. */
  step(
    content: T['content'],
    state: T['state'],
    input: Input<T>,
    emit: (event: T['event']) => void,
  ): 'ok' | 'refused';
  status(content: T['content'], state: T['state']): Status<T['command']>;
  progress(state: T['state']): Progress;
  earnings?(state: T['state']): Earnings;
  /** The ids of what the hero holds, for the room-by-room record. */
  build(state: T['state']): string[];
  /** What the hash covers. It names values and not the state's layout, so a refactor leaves hashes alone. */
  project(state: T['state']): Json;

  /** An exact copy as JSON data, sharing nothing with the state. */
  save(state: T['state']): unknown;
  /** Throws `BadInput` for anything that `save` could not have given. */
  restore(content: T['content'], saved: unknown): T['state'];
  /** Ids and counters, taken on entering a room and at each payout. Unlike a save, it must outlive changes to the rules. */
  checkpoint(state: T['state']): unknown;
  /** Starts the checkpoint's room afresh. The notices tell of anything that had to be refunded. */
  resume(
    content: T['content'],
    premise: Premise<T>,
    checkpoint: unknown,
    healthAtMost: number,
  ): { state: T['state']; notices: string[] };
  /** Frees what the garbage collector cannot, in a game that holds any. */
  dispose?(state: T['state']): void;
}
