// What stands in the middle of a room, and what using it does.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { isWithin } from '../../../engine/arena/geometry.ts';
import { equip, heal } from '../../../engine/arena/health.ts';
import { noteSeen } from '../../../engine/arena/tally.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { openStream, takeOne } from '../../../engine/core/random.ts';
import { lightCircle } from './circle.ts';
import type { Content } from './content-types.ts';
import { fittingsNamed, heroKit } from './encounter.ts';
import { type Part, withSlots } from './gun/parts.ts';
import { planDungeon } from './map.ts';
import { moveTo } from './rooms.ts';
import { roomOf, type State, type Turn } from './state.ts';
import { CENTRE, MAX_FITTINGS, PARTS_OFFERED, SLOTS, USE_REACH } from './tuning.ts';

export type Fixture = 'gift' | 'forge' | 'spring' | 'circle' | 'stairs';

export function isLastDungeon({ dungeons }: Content, { level }: State): boolean {
  return level === dungeons.length - 1;
}

/** What the room holds that can be used now, from near enough. */
export function readyFixture(content: Content, state: State): Fixture | undefined {
  const { kind, used, charge } = roomOf(state);
  const tank = heroOf(state.arena);
  if (used || !state.arena.cleared) return undefined;
  switch (kind) {
    case 'start':
      return state.level === 0 ? 'gift' : undefined;
    case 'forge':
      return 'forge';
    case 'spring':
      return tank.health < tank.maxHealth ? 'spring' : undefined;
    case 'circle':
      return charge < 0 ? 'circle' : undefined;
    case 'boss':
      return state.hasWon || !isLastDungeon(content, state) ? 'stairs' : undefined;
    case 'fight':
      return undefined;
  }
}

export function fixtureInReach(content: Content, state: State): Fixture | undefined {
  return isWithin(heroOf(state.arena), CENTRE, USE_REACH) ? readyFixture(content, state) : undefined;
}

/** Adds a slot, while there is room for one, and some fittings. */
export function refit({ content, state, emit }: Turn, ids: readonly string[]): void {
  const gainedSlot = state.row.length - 1 < SLOTS.most;
  if (gainedSlot) state.row = withSlots(state.row, state.row.length);
  state.fittings = [...state.fittings, ...fittingsNamed(content, ids)].slice(0, MAX_FITTINGS);
  equip(worldOf(content, state.arena), heroOf(state.arena), heroKit(content, state.fittings));
  emit({ type: 'fitted', fittings: [...ids], gainedSlot });
}

type Place = Pick<State, 'seed' | 'level' | 'at'>;

/** One part from each list, and none twice. */
function partsFrom({ seed, level, at }: Place, lists: readonly (readonly Part[])[]): Part[] {
  const stream = openStream(seed, 'offer', level, at);
  const parts: Part[] = [];
  for (const list of lists) {
    const fresh = list.filter((part) => !parts.includes(part));
    if (fresh.length > 0) parts.push(takeOne(stream, fresh));
  }
  return parts;
}

export function forgeOffer({ projectiles, spells, firstProjectile }: Content, place: Place): Part[] {
  const others = projectiles.filter((part) => part !== firstProjectile);
  return partsFrom(place, [others, ...Array(PARTS_OFFERED - 1).fill(spells)]);
}

function offer({ state, emit }: Turn, parts: Part[]): void {
  for (const { id } of parts) noteSeen(state.tally, id);
  state.choice = { kind: 'offer', parts };
  emit({ type: 'offered' });
}

export function descend(turn: Turn): void {
  const { content, state } = turn;
  const level = state.level + 1;
  moveTo(turn, { level, rooms: planDungeon(content, state.seed, level), at: 0 }, null);
  turn.emit({ type: 'descended' });
}

export function useFixture(turn: Turn, fixture: Fixture): void {
  const { content, state } = turn;
  const { campaign, parts } = content;
  roomOf(state).used = fixture !== 'circle';
  switch (fixture) {
    case 'gift':
      offer(turn, partsFrom(state, Array(PARTS_OFFERED).fill(campaign.gifts.map((id) => parts.get(id)))));
      break;
    case 'forge':
      refit(turn, campaign.forgeFittings);
      offer(turn, forgeOffer(content, state));
      break;
    case 'spring':
      heal(worldOf(content, state.arena), heroOf(state.arena), campaign.springHealth, CENTRE);
      turn.emit({ type: 'drank' });
      break;
    case 'circle':
      lightCircle(turn);
      break;
    case 'stairs':
      descend(turn);
      break;
  }
}
