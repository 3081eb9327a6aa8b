import { heroOf } from '../../../../engine/arena/bodies.ts';
import { Gauges } from '../../../../ui/readout.ts';
import type { State } from '../../rules/state.ts';
import type { Best } from '../profile-format.ts';
import { parOf, stopwatchOf } from '../times.ts';

export function takeReadings(state: State, rival: () => Best | undefined) {
  const gauges = new Gauges(() => state);
  return {
    life: gauges.watch(({ climb }) => {
      const { health, maxHealth } = heroOf(climb.arena);
      return { health, maxHealth };
    }),
    coins: gauges.watch(({ climb }) => ({ taken: climb.coinsTaken.length, total: climb.level.coins.length })),
    clock: gauges.watch(({ lap, climb }) => {
      const best = rival();
      return {
        now: stopwatchOf(lap.ticks, 1),
        par: parOf(climb.level),
        best: best && stopwatchOf(best.ticks, 1),
      };
    }),
    place: gauges.watch(({ climb }) => ({ scenery: climb.level.scenery })),
    refresh: () => gauges.refresh(),
  };
}

export type Readings = ReturnType<typeof takeReadings>;
