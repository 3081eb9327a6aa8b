// Parts on the floor, and what a fallen tank leaves.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { ahead, distance, type Point } from '../../../engine/arena/geometry.ts';
import { collect, dropPickup } from '../../../engine/arena/pickups.ts';
import type { World } from '../../../engine/arena/state.ts';
import { noteSeen } from '../../../engine/arena/tally.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { openStream, rollPercent, takeOne } from '../../../engine/core/random.ts';
import type { Content, Preset } from './content-types.ts';
import type { Part } from './gun/parts.ts';
import type { Hunt, Journey, Loot, Turn } from './state.ts';
import { MAX_PARTS } from './tuning.ts';

/** A part lies still for this long, so that it is seen before it is taken. */
export const LOOT_REST_TICKS = ticksIn(0.7);
/** In a fight it comes to a tank this near. Afterwards it comes from anywhere. */
const LOOT_REACH = 90;
/** In units a tick. */
const LOOT_SPEED = 16;
const LOOT_SPREAD = 44;

export function gainPart({ state, emit }: Turn, part: Part, { x, y }: Point): void {
  if (state.parts.length < MAX_PARTS) state.parts.push(part);
  noteSeen(state.tally, part.id);
  emit({ type: 'found', x, y, part: part.id });
}

export function dropPart({ state, emit }: Turn, part: Part, { x, y }: Point): void {
  state.loot.push({ x, y, part, ageTicks: 0 });
  emit({ type: 'dropped', x, y, part: part.id });
}

function huntFor({ hunts }: Journey, { id }: Preset): Hunt {
  const hunt = hunts.find(({ preset }) => preset === id) ?? { preset: id, kills: 0, dry: 0, drops: 0 };
  if (!hunts.includes(hunt)) hunts.push(hunt);
  return hunt;
}

/** A preset drops each part of its gun once, in an order of the seed's, before it drops any again. */
function nthDrop(seed: string, { id, carries }: Preset, drops: number): Part {
  const stream = openStream(seed, `drops of ${id}`, Math.floor(drops / carries.length));
  const left = [...carries];
  for (let earlier = drops % carries.length; earlier > 0; earlier--) takeOne(stream, left);
  return takeOne(stream, left);
}

/** Counts a kill. What it drops depends only on the seed and on how many of its preset fell before it. */
export function partsFrom({ campaign }: Content, journey: Journey, preset: Preset): Part[] {
  const { percent, pity, ofBoss } = campaign.drops;
  const hunt = huntFor(journey, preset);
  hunt.kills++;
  const isLucky = rollPercent(openStream(journey.seed, `luck of ${preset.id}`, hunt.kills), percent);
  const count = preset.body.boss ? ofBoss : Number(isLucky || hunt.dry + 1 >= pity);
  hunt.dry = count > 0 ? 0 : hunt.dry + 1;
  return Array.from({ length: count }, () => nthDrop(journey.seed, preset, hunt.drops++));
}

export function dropOrbs({ campaign }: Content, world: World, preset: Preset, at: Point): void {
  for (let orb = 0; orb < preset.orbs; orb++) dropPickup(world, 'health', campaign.orbHealth, at);
}

/** Every enemy drops orbs. One that was summoned drops nothing else, so that none can be farmed. */
export function dropSpoils(turn: Turn, preset: Preset, at: Point, wasSummoned: boolean): void {
  const { content, state } = turn;
  dropOrbs(content, worldOf(content, state.arena), preset, at);
  if (wasSummoned) return;
  partsFrom(content, state, preset).forEach((part, index, { length }) => {
    dropPart(turn, part, ahead(at, (index * 2 * Math.PI) / length, length > 1 ? LOOT_SPREAD : 0));
  });
}

function arrives(turn: Turn, loot: Loot): boolean {
  const { arena } = turn.state;
  const tank = heroOf(arena);
  const gap = distance(loot, tank);
  if (++loot.ageTicks <= LOOT_REST_TICKS || (gap > LOOT_REACH && !arena.cleared)) return false;
  if (gap <= tank.radius + LOOT_SPEED) {
    gainPart(turn, loot.part, loot);
    return true;
  }
  loot.x += ((tank.x - loot.x) / gap) * LOOT_SPEED;
  loot.y += ((tank.y - loot.y) / gap) * LOOT_SPEED;
  return false;
}

export function moveLoot(turn: Turn): void {
  const { state } = turn;
  if (state.loot.length > 0) state.loot = state.loot.filter((loot) => !arrives(turn, loot));
}

/** Takes at once every part and orb that is still on its way. */
export function gatherLoot(turn: Turn): void {
  const { content, state, emit } = turn;
  const world = worldOf(content, state.arena, emit);
  for (const loot of state.loot.splice(0)) gainPart(turn, loot.part, loot);
  for (const pickup of state.arena.pickups.splice(0)) collect(world, pickup.kind, pickup.amount, pickup);
}
