// Bundled by elsewhere.ts, and run in engines other than Node's. It may use nothing of a browser's.

import { base64 } from '@scure/base';
import { findGame } from '../../src/cli/games.ts';
import { verifyReplay } from '../../src/engine/runs/verify.ts';
import { drifter } from '../../src/engine/testing/drifter.ts';

/** Takes a replay's file as base64, and gives "verified" or what is wrong. */
export async function play(file: string): Promise<string> {
  const verdict = await verifyReplay(base64.decode(file), async (id) =>
    id === drifter.id ? drifter : findGame(id),
  );
  return verdict.ok ? 'verified' : verdict.problem;
}
