// What the screens call things.

import type { ZoneType } from '../../../engine/arena/state.ts';
import type { RoomKind } from '../rules/content-schema.ts';
import type { Content, Preset } from '../rules/content-types.ts';
import { art } from './art.ts';

export const ROOM_NAMES: Record<RoomKind, string> = {
  start: 'Entrance',
  fight: 'Fight',
  forge: 'Forge',
  circle: 'Summon circle',
  spring: 'Spring',
  boss: 'Lair',
};

export const BEHAVIOUR_NAMES: Record<Preset['behaviour'], string> = {
  rush: 'Rusher',
  snipe: 'Sniper',
  circle: 'Circler',
  mine: 'Minelayer',
  guard: 'Guard',
  boss: 'Boss',
};

/** "Dungeon 2 of 3", and past the last "Endless 1". */
export function levelName({ dungeons }: Content, level: number): string {
  const { length } = dungeons;
  return level < length ? `Dungeon ${level + 1} of ${length}` : `Endless ${level - length + 1}`;
}

/** A hazard's look is its sprite's name, or the plural of that. */
export function hazardPicture({ look }: ZoneType): string | undefined {
  return art.find(look) ?? art.get(look.replace(/s$/, ''));
}
