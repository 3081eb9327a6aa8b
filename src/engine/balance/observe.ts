import type { GameTypes } from '../core/game.ts';
import type { Run } from '../runs/run.ts';
import { type BotResult, type Simulation, simulate, simulateRecorded } from '../runs/simulate.ts';
import { Logbook, type Notes } from './logbook.ts';
import type { Observer } from './observer.ts';

export interface ObservedRun {
  result: BotResult;
  notes: Notes;
}

/** Plays one run, and takes notes. With `keep` it is recorded too, and lent to that when it has ended. */
export function observeRun<T extends GameTypes>(
  simulation: Simulation<T>,
  observer: Observer<T>,
  seed: string,
  keep?: (run: Run<T>) => void,
): ObservedRun {
  const { game, loaded } = simulation;
  let watched: T['state'];
  const log = new Logbook(() => game.progress(watched).depth);
  const watch = (state: T['state']) => {
    watched = state;
    return observer.watch(loaded.content, state, log).hear;
  };
  const noted = (result: BotResult) => {
    if (result.outcome === 'lost' && log.notes.deaths.length === 0) log.died();
    return { result, notes: log.notes };
  };
  if (!keep) return noted(simulate(simulation, seed, watch));

  const { result, run } = simulateRecorded(simulation, seed, watch);
  keep(run);
  run.dispose();
  return noted(result);
}
