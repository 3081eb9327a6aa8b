// What the HUD shows, as flat records that are cheap to make and to compare.

import { heroOf } from '../../../../engine/arena/bodies.ts';
import { scratchHealthOf } from '../../../../engine/arena/health.ts';
import { maxEnergyOf } from '../../../../engine/arena/pickups.ts';
import { TILE } from '../../../../engine/arena/terrain.ts';
import { worldOf } from '../../../../engine/arena/world.ts';
import { bossReadingOf } from '../../../../ui/BossBar.tsx';
import { Gauges } from '../../../../ui/readout.ts';
import { fullChargeOf, isInCircle, isLit, wavesDrawn } from '../../rules/circle.ts';
import type { Content } from '../../rules/content-types.ts';
import { fixtureInReach } from '../../rules/fixtures.ts';
import { assemble } from '../../rules/gun/assembly.ts';
import { manaStateOf } from '../../rules/gun/mana.ts';
import { partsIn } from '../../rules/gun/parts.ts';
import { roomOf, type State } from '../../rules/state.ts';
import { isBossHardened } from '../hardening.ts';

/** The top of the part of the floor that messages may cover. */
const UNDER_MESSAGES = 10 * TILE;

interface Moment {
  content: Content;
  state: State;
}

export function canFillSlot({ row, parts }: State): boolean {
  return row.includes(null) && parts.length > partsIn(row).length;
}

function health({ state }: Moment) {
  const tank = heroOf(state.arena);
  return { health: Math.ceil(tank.health), scratch: Math.ceil(scratchHealthOf(tank)), max: tank.maxHealth };
}

function mana({ content, state: { arena, row } }: Moment) {
  const tank = heroOf(arena);
  return {
    mana: Math.floor(tank.energy),
    max: Math.round(maxEnergyOf(worldOf(content, arena), tank)),
    state: manaStateOf(tank, arena.tick),
    cost: assemble(row).cost,
  };
}

/** The rooms are changed in place, so the fields after them are here to show that one has been. */
function place({ state }: Moment) {
  const { level, explored, rooms, at } = state;
  const { cleared, used } = roomOf(state);
  return { level, explored, rooms, at, cleared, used };
}

function summon({ content, state }: Moment) {
  const room = roomOf(state);
  if (!isLit(room)) return undefined;
  const share = room.charge / fullChargeOf(content);
  return {
    percent: Math.floor(100 * share),
    wave: Math.max(1, wavesDrawn(content, room.charge)),
    isPaused: share < 1 && !isInCircle(state.arena),
  };
}

function boss({ state: { arena } }: Moment) {
  const reading = bossReadingOf(arena);
  return reading && { ...reading, isHardened: isBossHardened(arena) };
}

function messages({ state }: Moment) {
  const { bodies, cleared } = state.arena;
  return { isCalm: cleared, hideTank: bodies.some(({ y }) => y > UNDER_MESSAGES) };
}

export function takeReadings(content: Content, state: State) {
  const gauges = new Gauges(() => ({ content, state }));
  return {
    content,
    health: gauges.watch(health),
    mana: gauges.watch(mana),
    gun: gauges.watch(() => ({ row: state.row, canFill: canFillSlot(state) })),
    place: gauges.watch(place),
    summon: gauges.watch(summon),
    boss: gauges.watch(boss),
    inReach: gauges.watch(() => ({ fixture: fixtureInReach(content, state) })),
    messages: gauges.watch(messages),
    refresh: () => gauges.refresh(),
  };
}

export type Readings = ReturnType<typeof takeReadings>;
