// A summon circle. Once lit it charges while the tank is inside, and draws a wave at each even share of that.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { isWithin } from '../../../engine/arena/geometry.ts';
import { dropSpentShots } from '../../../engine/arena/shots.ts';
import { callWave } from '../../../engine/arena/spawning.ts';
import type { Arena, Spawn } from '../../../engine/arena/state.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { openStream, pickOne } from '../../../engine/core/random.ts';
import type { Content } from './content-types.ts';
import { dropPart } from './loot.ts';
import type { Room } from './map.ts';
import { roomOf, type Turn } from './state.ts';
import { CENTRE, CIRCLE_RADIUS, SCORE } from './tuning.ts';
import { wavesOf } from './waves.ts';

/** With nobody left to fight it charges this many times as fast, so that a strong gun never waits. */
const HASTE_WHEN_EMPTY = 4;

export function fullChargeOf({ campaign }: Content): number {
  return ticksIn(campaign.circle.seconds);
}

export function isLit({ charge, used }: Pick<Room, 'charge' | 'used'>): boolean {
  return charge >= 0 && !used;
}

export function isInCircle(arena: Arena): boolean {
  return isWithin(heroOf(arena), CENTRE, CIRCLE_RADIUS);
}

/** How many waves a circle has drawn by the time it holds this charge. */
export function wavesDrawn(content: Content, charge: number): number {
  return Math.ceil((Math.max(0, charge) * content.campaign.circle.waves) / fullChargeOf(content));
}

export function lightCircle({ state, emit }: Turn): void {
  roomOf(state).charge = 0;
  emit({ type: 'circle', change: 'lit' });
}

function pay(turn: Turn, room: Room): void {
  const { content, state } = turn;
  room.used = true;
  state.tally.score += SCORE.circle;
  turn.emit({ type: 'circle', change: 'paid' });
  dropPart(turn, pickOne(openStream(state.seed, 'circle', state.level, state.at), content.spells), CENTRE);
}

/**
 * One tick of a lit circle, after the arena's. `wasInside` is where the tank was before it, and `waveAt` gives each
 * wave by its place.
 */
export function feedCircle(
  content: Content,
  arena: Arena,
  circle: { charge: number },
  { wasInside, waveAt }: { wasInside: boolean; waveAt(index: number): readonly Spawn[] },
  emit: (event: { type: 'circle'; change: 'resumed' | 'paused' }) => void,
): void {
  const isInside = isInCircle(arena);
  if (isInside !== wasInside) emit({ type: 'circle', change: isInside ? 'resumed' : 'paused' });
  if (!isInside) return;

  const drawn = wavesDrawn(content, circle.charge);
  circle.charge = Math.min(fullChargeOf(content), circle.charge + (arena.cleared ? HASTE_WHEN_EMPTY : 1));
  if (wavesDrawn(content, circle.charge) === drawn) return;
  const world = worldOf(content, arena);
  callWave(world, waveAt(drawn));
  // The arena's tick is over, and a save holds no waiting rules.
  world.queue.drain(arena.luck);
  dropSpentShots(world);
}

export function chargeCircle(turn: Turn, wasInside: boolean): void {
  const { content, state } = turn;
  const room = roomOf(state);
  const waveAt = (index: number) => wavesOf(content, state)[index] ?? [];
  if (room.charge < fullChargeOf(content))
    feedCircle(content, state.arena, room, { wasInside, waveAt }, turn.emit);
  else if (state.arena.cleared) pay(turn, room);
}
