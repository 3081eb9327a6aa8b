// Test files share a worker, and so load each package once. This keeps them apart in every other way.

import fc from 'fast-check';
import { afterAll, vi } from 'vitest';

vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

// Shrinking a failure that is a whole run can take many minutes, so it is done only when asked for.
fc.configureGlobal({ endOnFailure: !process.env.FIVEFOLD_SHRINK });
