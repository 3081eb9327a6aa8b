// What the HUD shows, as flat records that are cheap to make and to compare.

import { heroOf } from '../../../../engine/arena/bodies.ts';
import { maxEnergyOf } from '../../../../engine/arena/pickups.ts';
import { bossReadingOf } from '../../../../ui/BossBar.tsx';
import { Gauges } from '../../../../ui/readout.ts';
import { spellOf } from '../../rules/abilities.ts';
import type { Content } from '../../rules/content-types.ts';
import { worldIn } from '../../rules/encounter.ts';
import { doorsAreOpen } from '../../rules/run.ts';
import type { State } from '../../rules/state.ts';
import { waveCount } from '../../rules/waves.ts';

import { type ActionMoment, watchActions } from './action-readings.ts';

interface Moment extends ActionMoment {
  state: State;
}

function vitals({ content, world, hero }: Moment) {
  return {
    health: Math.ceil(hero.health),
    maxHealth: hero.maxHealth,
    armour: Math.ceil(hero.armour),
    energy: Math.floor(hero.energy),
    maxEnergy: Math.round(maxEnergyOf(world, hero)),
    spellCost: spellOf(content, hero)?.energy,
  };
}

function room({ content, state, world }: Moment) {
  const waves = state.stage.kind === 'fight' ? waveCount(content, state) : 0;
  const wave = Math.max(1, waves - world.arena.waves.length);
  return { number: state.room, wave, waves, doorsOpen: doorsAreOpen(state) };
}

function momentOf(content: Content, state: State): Moment {
  const world = worldIn(content, state.encounter);
  return { content, state, build: state.build, world, hero: heroOf(world.arena) };
}

export function takeReadings(content: Content, state: State) {
  const gauges = new Gauges(() => momentOf(content, state));
  return {
    ...watchActions(content, gauges),
    vitals: gauges.watch(vitals),
    room: gauges.watch(room),
    boss: gauges.watch(({ world }) => bossReadingOf(world.arena)),
    purse: gauges.watch(({ world }) => ({ gems: world.arena.coins })),
    holdings: gauges.watch(({ state }) => ({ build: state.build, drawn: state.elements })),
    refresh: () => gauges.refresh(),
  };
}

export type Readings = ReturnType<typeof takeReadings>;
