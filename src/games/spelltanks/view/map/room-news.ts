// What the map tells of a room.

import type { Content, Preset } from '../../rules/content-types.ts';
import type { Room } from '../../rules/map.ts';
import { canTravelTo, doorsAreOpen } from '../../rules/run.ts';
import type { State } from '../../rules/state.ts';

/** Nothing is left to do there. */
export function isSpent({ kind, cleared, used }: Room): boolean {
  return kind === 'fight' ? cleared : kind === 'start' || used;
}

/** Those that are still to be fought there. */
export function foesIn({ kind, presets, cleared, used }: Room): Preset[] {
  const isOver = kind === 'circle' ? used : cleared;
  return isOver ? [] : presets;
}

export function leaderOf(room: Room): Preset | undefined {
  return foesIn(room)[0];
}

export function prospectsOf({ kind, cleared, used }: Room, level: number): string {
  switch (kind) {
    case 'start':
      return level === 0 && !used ? 'A gift is waiting here.' : 'Where you came in.';
    case 'fight':
      return cleared ? 'Cleared.' : 'The first tank listed is the most common.';
    case 'forge':
      if (used) return 'Used.';
      return `${cleared ? 'Ready to use' : 'Win the fight to use it'}: it improves your gun and offers a part.`;
    case 'circle':
      return used ? 'It has paid.' : 'Hold it through every wave to earn a spell.';
    case 'spring':
      return used ? 'It has run dry.' : 'It heals you, once.';
    case 'boss':
      return cleared ? 'The stairs down are here.' : 'The boss guards the way on.';
  }
}

/** Nothing, if the tank may go there. */
export function whyNotTravel(content: Content, state: State, room: Room): string | undefined {
  const at = state.rooms.indexOf(room);
  if (canTravelTo(content, state, at)) return undefined;
  if (!room.visited) return 'Not visited yet: drive in through a door.';
  return at === state.at && doorsAreOpen(content, state)
    ? 'You are here. Pick a visited room to travel there.'
    : 'No travel until this fight is over.';
}
