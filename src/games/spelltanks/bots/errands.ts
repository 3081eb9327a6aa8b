// What to do next between fights, from what the room and the map show.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { isLit } from '../rules/circle.ts';
import type { Content } from '../rules/content-types.ts';
import { SIDES, type Side } from '../rules/doors.ts';
import { readyFixture } from '../rules/fixtures.ts';
import { beyond, isKnown, type Room } from '../rules/map.ts';
import { doorsAreOpen } from '../rules/run.ts';
import { roomOf, type State } from '../rules/state.ts';

export type Errand =
  { kind: 'use' | 'charge' | 'wait' } | { kind: 'leave'; by: Side } | { kind: 'travel'; room: number };

function wayInto(state: State, goal: Room): Errand {
  const { rooms } = state;
  const by = SIDES.find((side) => beyond(rooms, roomOf(state), side) === goal);
  if (by) return { kind: 'leave', by };
  const nextDoor = SIDES.map((side) => beyond(rooms, goal, side)).find((room) => room?.visited);
  return nextDoor ? { kind: 'travel', room: rooms.indexOf(nextDoor) } : { kind: 'wait' };
}

/**
 * It sees every room before the boss's. It drinks from a spring once its health is below `thirstPercent`, or
 * else just before the boss.
 */
export function errandOf(content: Content, state: State, thirstPercent: number): Errand {
  const { rooms } = state;
  const here = roomOf(state);
  if (isLit(here)) return { kind: 'charge' };
  if (!doorsAreOpen(content, state)) return { kind: 'wait' };
  const fixture = readyFixture(content, state);
  if (fixture && fixture !== 'spring') return { kind: 'use' };

  const unseen = rooms.filter((room) => !room.visited && isKnown(rooms, room));
  const lesser = unseen.filter(({ kind }) => kind !== 'boss');
  const { health, maxHealth } = heroOf(state.arena);
  const isThirsty = health * 100 < maxHealth * (lesser.length > 0 ? thirstPercent : 100);
  const spring = rooms.findIndex(({ kind, visited, used }) => kind === 'spring' && visited && !used);
  if (isThirsty && fixture) return { kind: 'use' };
  if (isThirsty && spring >= 0) return { kind: 'travel', room: spring };

  const ways = (lesser.length > 0 ? lesser : unseen).map((goal) => wayInto(state, goal));
  const stairs = rooms.findIndex(({ kind, visited }) => kind === 'boss' && visited);
  return ways.find(({ kind }) => kind === 'leave') ?? ways[0] ?? { kind: 'travel', room: stairs };
}
