// A run's rooms, and who is in them. All of it follows from the seed and the course.

import { muster } from '../../../engine/arena/muster.ts';
import type { Menace, Spawn } from '../../../engine/arena/state.ts';
import { lerp } from '../../../engine/core/maths.ts';
import { openStream, rollPercent, takeOne } from '../../../engine/core/random.ts';
import { Kit } from '../../../engine/effects/kit.ts';
import type { Course, RoomLayout } from './content-types.ts';
import { type RoomUse, SET_OF_TEN } from './tuning.ts';

/** A second wave has this share of the first one's threat. */
const SECOND_WAVE_SHARE = 0.6;

/** The starting room is room 0. */
export function lastRoom({ bosses }: Course): number {
  return bosses.length * SET_OF_TEN.length;
}

export function useOf(room: number): RoomUse {
  return SET_OF_TEN[(room - 1) % SET_OF_TEN.length] ?? 'start';
}

export function opensASet(room: number): boolean {
  return room % SET_OF_TEN.length === 1;
}

/** The layout of each room, in order. None comes round again until all of its kind have been used. */
export function routeOf(course: Course, seed: string): RoomLayout[] {
  const stream = openStream(seed, 'route');
  const unused: Record<RoomUse, RoomLayout[]> = { start: [], fight: [], angel: [], boss: [] };
  return Array.from({ length: lastRoom(course) + 1 }, (_, room) => {
    const use = useOf(room);
    if (unused[use].length === 0) unused[use].push(...course.layouts[use]);
    return takeOne(stream, unused[use]);
  });
}

function along(course: Course, ramp: 'threat' | 'vigour' | 'power', room: number): number {
  return lerp(course[ramp].first, course[ramp].last, Math.max(0, room - 1) / (lastRoom(course) - 1));
}

export function menaceOf(course: Course, room: number): Menace {
  return { vigour: along(course, 'vigour', room), power: along(course, 'power', room), kit: new Kit([]) };
}

export function wavesOf(course: Course, seed: string, room: number): Spawn[][] {
  const boss = useOf(room) === 'boss' && course.bosses[room / SET_OF_TEN.length - 1];
  if (boss) return [[{ type: boss, armoured: false }]];
  if (useOf(room) !== 'fight') return [];
  const stream = openStream(seed, 'waves', room);
  const roster = course.roster.filter(({ fromRoom }) => fromRoom <= room);
  const shares = rollPercent(stream, course.secondWavePercent) ? [1, SECOND_WAVE_SHARE] : [1];
  return shares.map((share) =>
    muster(stream, roster, Math.round(along(course, 'threat', room) * share)).map(({ type }) => ({
      type,
      armoured: false,
    })),
  );
}
