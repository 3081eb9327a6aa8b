/** Where the browser does not say when it is idle, as Safari does not, it is taken to have this much of each frame. */
const GUESS = { frameMs: 16, spareMs: 6 };

/** Calls back with the milliseconds that the page has to spare, or with none once `patienceMs` has passed. */
export function whenIdle(action: (spareMs: number) => void, patienceMs?: number): void {
  if (typeof requestIdleCallback === 'function')
    requestIdleCallback((deadline) => action(deadline.timeRemaining()), { timeout: patienceMs });
  else setTimeout(action, GUESS.frameMs, GUESS.spareMs);
}
