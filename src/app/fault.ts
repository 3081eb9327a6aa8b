import { signal } from '@preact/signals';
import { messageOf } from '../engine/core/bad-input.ts';

/** The first error that nothing expected, and a way to download the replay that led to it. */
export const fault = signal<{ message: string; saveReplay: (() => void) | undefined } | undefined>(undefined);

let saveReplay: (() => void) | undefined;

/** For as long as a run is open. Returns a function that withdraws the offer. */
export function offerReplayOnFault(save: () => void): () => void {
  saveReplay = save;
  return () => {
    if (saveReplay === save) saveReplay = undefined;
  };
}

function report(error: unknown): void {
  fault.value ??= { message: messageOf(error), saveReplay };
}

export function watchForFaults(): void {
  // An event with no error is the browser's own remark, or an extension's.
  addEventListener('error', ({ error }) => error && report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
