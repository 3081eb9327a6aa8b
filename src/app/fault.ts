import { signal } from '@preact/signals';
import { messageOf } from '../engine/core/bad-input.ts';

export type Fault =
  /** A browser does not try a script again until the page is reloaded. */
  { kind: 'download' } | { kind: 'error'; message: string; saveReplay: (() => void) | undefined };

/** The first failure that nothing caught. */
export const fault = signal<Fault | undefined>(undefined);

const failedDownloads = new WeakSet<Error>();

let saveReplay: (() => void) | undefined;

/** For as long as a run is open. Returns a function that withdraws the offer. */
export function offerReplayOnFault(save: () => void): () => void {
  saveReplay = save;
  return () => {
    if (saveReplay === save) saveReplay = undefined;
  };
}

function report(error: unknown): void {
  const isDownload = error instanceof Error && failedDownloads.has(error);
  fault.value ??= isDownload
    ? { kind: 'download' }
    : { kind: 'error', message: messageOf(error), saveReplay };
}

export function watchForFaults(): void {
  // An event with no error is the browser's own remark, or an extension's.
  addEventListener('error', ({ error }) => error && report(error));
  addEventListener('vite:preloadError', ({ payload }) => failedDownloads.add(payload));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
