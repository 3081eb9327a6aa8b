// Plays a run, and keeps the figures that balancing needs.

import { type Survey, surveyRun } from '../../../engine/balance/survey.ts';
import type { BotName } from '../../../engine/core/bot.ts';
import type { LoadedContent } from '../../../engine/core/content.ts';
import type { RoomKind } from '../rules/content-schema.ts';
import { ROOM_KINDS } from '../rules/content-schema.ts';
import type { Content } from '../rules/content-types.ts';
import { spelltanks } from '../rules/game.ts';
import { partsIn } from '../rules/gun/parts.ts';
import { roomOf } from '../rules/state.ts';
import { autoplay } from './autoplay.ts';

export interface SpelltanksSurvey extends Survey {
  /** The dungeon that it ended in, from 0. */
  level: number;
  /** By id: the parts found, and those of the gun that it ended with. */
  found: string[];
  gun: string[];
  explosions: number;
}

/** More than a dungeon can hold. */
const ROOMS_A_KIND = 100;

function firstRoomNumber(level: number, kind: RoomKind): number {
  return (level * ROOM_KINDS.length + ROOM_KINDS.indexOf(kind)) * ROOMS_A_KIND;
}

/** The numbers that a survey gives to a dungeon's rooms of these kinds. */
export function roomNumbers(level: number, ...kinds: RoomKind[]): number[] {
  return kinds.flatMap((kind) =>
    Array.from({ length: ROOMS_A_KIND }, (_, at) => firstRoomNumber(level, kind) + at),
  );
}

/** The room next to the first is second in its dungeon's list. */
export const FIRST_FIGHT = firstRoomNumber(0, 'fight') + 1;

export function survey(loaded: LoadedContent<Content>, bot: BotName, seed: string): SpelltanksSurvey {
  let explosions = 0;
  const run = surveyRun({ game: spelltanks, loaded, bot, autoplay }, seed, {
    whereabouts: (state) => ({
      room: firstRoomNumber(state.level, roomOf(state).kind) + state.at,
      arena: state.arena,
    }),
    note({ arena }, event) {
      if (event.type === 'drained' && event.bodyId === arena.bodies[0].id) explosions++;
    },
  });
  const { level, parts, row } = run.finalState;
  return {
    ...run.survey,
    level,
    found: parts.slice(1).map(({ id }) => id),
    gun: partsIn(row).map(({ id }) => id),
    explosions,
  };
}
