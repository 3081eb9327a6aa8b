// Ways to play the drifter by hand, and to tamper with what it records.

import { gunzipSync, strFromU8, strToU8 } from 'fflate';
import { NO_ASSISTS } from '../core/assists.ts';
import type { Game } from '../core/game.ts';
import { replayBytes } from '../runs/replay.ts';
import { Run } from '../runs/run.ts';
import { verifyReplay } from '../runs/verify.ts';
import { type Drifter, drifter, REACH_TICKS } from './drifter.ts';

export const LOAD_SILK = { type: 'load', cargo: 'drifter:silk' } as const;

/** Each point is experience, and every second one is a payout. */
export const payingDrifter: Game<Drifter> = {
  ...drifter,
  earnings: ({ score }) => ({ experience: score, payouts: Math.floor(score / 2) }),
};

export function launch(game: Game<Drifter> = drifter, loaded = game.content.load()): Run<Drifter> {
  return new Run(game, loaded, { seed: 'river', setup: { lastReach: 3 } });
}

export function dodgeFor(run: Run<Drifter>, ticks: number): Run<Drifter> {
  for (let tick = 0; tick < ticks; tick++) run.apply([-run.state.rockSide]);
  return run;
}

export function ramFor(run: Run<Drifter>, ticks: number): Run<Drifter> {
  for (let tick = 0; tick < ticks; tick++) run.apply([run.state.rockSide]);
  return run;
}

/** At tick 120, on entering the second reach, with full health, 14 points and a load of silk. */
export function inSecondReach(run = launch()): Run<Drifter> {
  dodgeFor(run, REACH_TICKS).apply(LOAD_SILK);
  return run;
}

export function resistance(resistancePercent: number) {
  return { type: 'assists', assists: { ...NO_ASSISTS, resistancePercent } } as const;
}

export function unpackedReplay(run: Run<Drifter>): string {
  return strFromU8(gunzipSync(replayBytes(run)));
}

export function verifyOn(game: Game<Drifter>, file: Uint8Array | string) {
  const bytes = typeof file === 'string' ? strToU8(file) : file;
  return verifyReplay(bytes, async (id) => (id === game.id ? game : undefined));
}
