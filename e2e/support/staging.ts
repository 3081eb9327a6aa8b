// For making saves of moments that would take minutes to play to.

import { padFor } from '../../src/engine/arena/pad.ts';
import { toDocument } from '../../src/engine/runs/format.ts';
import { exportAll } from '../../src/platform/storage/archive.ts';
import { profileKey } from '../../src/platform/storage/profile.ts';
import { RUN_FORMATS, RunStore } from '../../src/platform/storage/run-store.ts';
import { Vault } from '../../src/platform/storage/vault.ts';

export const STILL = { move: { x: 0, y: 0 }, aim: { x: 0, y: 0 }, buttons: 0 };

export function playUntil(run, intent, isThere) {
  for (let tick = 0; !isThere(run.state); tick++) {
    if (tick > 10_000 || run.apply(padFor(intent)) !== 'ok') throw new Error('the moment was not reached');
  }
  return run;
}

/** A run whose next tick is fatal. `doomedRun` must give the same run each time. */
export function beforeDeath(doomedRun) {
  const fatalTick = playUntil(doomedRun(), STILL, ({ outcome }) => outcome).state.tick;
  const run = playUntil(doomedRun(), STILL, ({ tick }) => tick === fatalTick - 1);
  // No inputs lead to a state that was set up by hand.
  run.recordFromHere();
  return run;
}

/** The text of a file that the settings can import. */
export async function exportOf(run, profileFormat?, profile?) {
  const vault = new Vault(RUN_FORMATS, () => {});
  if (profileFormat) await vault.write([[profileKey(run.game.id), toDocument(profileFormat, profile)]]);
  await new RunStore(vault, run.game.id).begin(run, {});
  return exportAll(vault);
}
