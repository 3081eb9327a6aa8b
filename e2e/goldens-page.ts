// Bundled by goldens.spec.ts, and run in the browser.

import { findGame } from '../src/cli/games.ts';
import { verifyReplay } from '../src/engine/runs/verify.ts';
import { drifter } from '../src/engine/testing/drifter.ts';

export async function play(bytes: number[]) {
  const verdict = await verifyReplay(Uint8Array.from(bytes), async (id) =>
    id === drifter.id ? drifter : findGame(id),
  );
  return verdict.ok ? 'verified' : verdict.problem;
}
