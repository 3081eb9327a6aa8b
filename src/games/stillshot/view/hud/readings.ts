import { heroOf } from '../../../../engine/arena/bodies.ts';
import { bossReadingOf } from '../../../../ui/BossBar.tsx';
import { Gauges } from '../../../../ui/readout.ts';
import { standingOf } from '../../rules/choices.ts';
import type { Content } from '../../rules/content-types.ts';
import { priceOfLevel } from '../../rules/curve.ts';
import type { State } from '../../rules/state.ts';

/** The level shown is the last one offered, so the bar stands full while an offer waits. */
function levelOf(content: Content, state: State) {
  const { level, earned } = standingOf(content, state);
  const needed = priceOfLevel(content.economy.levels, state.level);
  return { level: state.level, earned: level > state.level ? needed : Math.floor(earned), needed };
}

export function takeReadings(content: Content, state: State) {
  const gauges = new Gauges(() => state);
  return {
    vitals: gauges.watch(({ encounter }) => {
      const { health, maxHealth, wards } = heroOf(encounter.arena);
      return { health: Math.ceil(health), maxHealth, wards };
    }),
    level: gauges.watch((now) => levelOf(content, now)),
    place: gauges.watch(({ room, cleared }) => ({ room, cleared })),
    boss: gauges.watch(({ encounter }) => bossReadingOf(encounter.arena)),
    build: gauges.watch(({ build }) => ({ build })),
    refresh: () => gauges.refresh(),
  };
}

export type Readings = ReturnType<typeof takeReadings>;
