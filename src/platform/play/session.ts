import type { ReadonlySignal } from '@preact/signals';
import { isAssistChange } from '../../engine/core/assists.ts';
import { type GameTypes, type Input, isPad, type Pad, type Status } from '../../engine/core/game.ts';
import type { Run } from '../../engine/runs/run.ts';
import type { Frame } from './fixed-step.ts';

/** What a game's view plugs into a session. */
export interface Presenter<T extends GameTypes> {
  /** A command has been accepted, from the player or from a recording. Its events come after. */
  commanded?(command: T['command']): void;
  /** What one accepted input caused. Batches arrive in order. */
  present(events: readonly T['event'][]): void;
  draw(frame: Frame): void;
  /** The controls held for the next tick. With none, no tick runs, as in a turn-based game. */
  readPad?(): Pad | undefined;
  /** While it is, a recording holds back its next input. */
  isBusy?(): boolean;
}

/** A run on screen, as a game's view knows it. A person plays it, or it is a replay. */
export interface Session<T extends GameTypes> {
  readonly run: Run<T>;
  /** It is a replay: nothing is asked of the player, and nothing is taught. */
  readonly isWatched: boolean;
  /** The pause menu is over it. */
  readonly paused: ReadonlySignal<boolean>;
  presenter: Presenter<T> | undefined;
  send(input: Input<T>): 'ok' | 'refused';
  hitStop(ms: number): void;
  pause(): void;
}

/** All of a session but its state: what a view needs that may be shown inside another game's run. */
export interface Seat<T extends GameTypes> extends Omit<Session<T>, 'run'> {
  readonly run: { status: { kind: Status<unknown>['kind'] } };
}

export function tellOfCommand<T extends GameTypes>(
  presenter: Presenter<T> | undefined,
  input: Input<T>,
): void {
  if (!isPad(input) && !isAssistChange(input)) presenter?.commanded?.(input);
}
