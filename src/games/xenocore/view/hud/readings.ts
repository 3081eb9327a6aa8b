// What the HUD shows, as flat records that are cheap to make and to compare.

import { heroOf } from '../../../../engine/arena/bodies.ts';
import { maxEnergyOf } from '../../../../engine/arena/pickups.ts';
import { type Body, RETURNING, type World } from '../../../../engine/arena/state.ts';
import { TILE } from '../../../../engine/arena/terrain.ts';
import { type Readiness, readinessOf } from '../../../../ui/ActionFace.tsx';
import { bossReadingOf } from '../../../../ui/BossBar.tsx';
import { Gauges } from '../../../../ui/readout.ts';
import { boomerangsOut, chargesLeft, mostCharges, spellOf } from '../../rules/abilities.ts';
import type { Content, Upgrade } from '../../rules/content-types.ts';
import { worldIn } from '../../rules/encounter.ts';
import type { Action } from '../../rules/pad.ts';
import { doorsAreOpen } from '../../rules/run.ts';
import type { State } from '../../rules/state.ts';
import { waveCount } from '../../rules/waves.ts';

/** The parts of the floor that lie under the panels along the bottom of the view. */
const UNDER_PANELS = { top: 10.2 * TILE, promptTop: 11 * TILE, leftEnd: 5.5 * TILE, rightStart: 18.5 * TILE };

export interface ActionReading extends Readiness {
  /** `recall` is the throw while the boomerang is away, and `locked` the spell until there is one. */
  mode: 'usual' | 'recall' | 'locked';
  /** The one in its slot. */
  upgrade: Upgrade | undefined;
}

interface Moment {
  content: Content;
  state: State;
  world: World;
  hero: Body;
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

function hidden({ world, hero }: Moment) {
  const low = world.arena.bodies.filter(({ y }) => y > UNDER_PANELS.top);
  return {
    left: low.some(({ x }) => x < UNDER_PANELS.leftEnd),
    middle: hero.y > UNDER_PANELS.promptTop,
    right: low.some(({ x }) => x > UNDER_PANELS.rightStart),
  };
}

function action({ content, state, world, hero }: Moment, slot: Action): ActionReading {
  const upgrade = state.build.find(({ type }) => type.slot === slot)?.type;
  if (slot === 'throw') {
    const out = boomerangsOut(content, world);
    const canPress = out.length === 0 || out.some(({ leg }) => leg !== RETURNING);
    return { ...readinessOf(Number(canPress), 1), mode: out.length > 0 ? 'recall' : 'usual', upgrade };
  }
  if (slot === 'spell') {
    const cost = upgrade?.energy;
    return { ...readinessOf(cost ? hero.energy / cost : 0, 1), mode: cost ? 'usual' : 'locked', upgrade };
  }
  const readiness = readinessOf(chargesLeft(content, world, slot), mostCharges(content, world, slot));
  return { ...readiness, mode: 'usual', upgrade };
}

function momentOf(content: Content, state: State): Moment {
  const world = worldIn(content, state.encounter);
  return { content, state, world, hero: heroOf(world.arena) };
}

export function takeReadings(content: Content, state: State) {
  const gauges = new Gauges(() => momentOf(content, state));
  const watchAction = (slot: Action) => gauges.watch((moment) => action(moment, slot));
  return {
    content,
    vitals: gauges.watch(vitals),
    room: gauges.watch(room),
    boss: gauges.watch(({ world }) => bossReadingOf(world.arena)),
    purse: gauges.watch(({ world }) => ({ gems: world.arena.coins })),
    holdings: gauges.watch(({ state }) => ({ build: state.build, drawn: state.elements })),
    /** Whether anyone is behind each panel along the bottom. */
    hidden: gauges.watch(hidden),
    actions: {
      throw: watchAction('throw'),
      spin: watchAction('spin'),
      dash: watchAction('dash'),
      spell: watchAction('spell'),
    },
    refresh: () => gauges.refresh(),
  };
}

export type Readings = ReturnType<typeof takeReadings>;
