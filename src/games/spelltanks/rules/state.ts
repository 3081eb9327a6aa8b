import * as z from 'zod';
import type { ArenaEvent } from '../../../engine/arena/events.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import type { Arena } from '../../../engine/arena/state.ts';
import type { Tally } from '../../../engine/arena/tally.ts';
import type { Outcome } from '../../../engine/core/game.ts';
import type { Content, Fitting } from './content-types.ts';
import type { Side } from './doors.ts';
import type { Part, Row } from './gun/parts.ts';
import type { Room } from './map.ts';
import { SLOTS } from './tuning.ts';

export const setupSchema = z.strictObject({});
export type Setup = z.infer<typeof setupSchema>;

export const commandSchema = z.discriminatedUnion('type', [
  /** The whole gun: the id in each place, or null. */
  z.strictObject({
    type: z.literal('build'),
    row: z
      .array(z.string().max(80).nullable())
      .min(1)
      .max(1 + SLOTS.most),
  }),
  z.strictObject({ type: z.literal('take'), part: z.int().min(0).max(9) }),
  /** Goes back to a room that has been visited. */
  z.strictObject({ type: z.literal('travel'), room: z.int().min(0).max(99) }),
  z.strictObject({ type: z.literal('finish') }),
  z.strictObject({ type: z.literal('goOn') }),
]);
export type Command = z.infer<typeof commandSchema>;

const count = z.int().min(0).max(1e9);

/** How the hunt for one preset's parts has gone. */
export const huntSchema = z.object({
  preset: z.string(),
  kills: count,
  /** Kills since it last dropped a part: the pity counter. */
  dry: count,
  drops: count,
});
export type Hunt = z.infer<typeof huntSchema>;

/** A part on the floor. */
export interface Loot extends Point {
  part: Part;
  ageTicks: number;
}

export type Choice = { kind: 'offer'; parts: Part[] } | { kind: 'victory' };

/** What a run carries from one room to the next, apart from the tank's condition. */
export interface Journey {
  seed: string;
  tick: number;
  /** Counts dungeons from 0. Past the last, play is endless. */
  level: number;
  rooms: Room[];
  /** The index of the room that the tank is in. */
  at: number;
  /** How many rooms have been visited in all. */
  explored: number;
  row: Row;
  /** All that are owned, in the order found, those in the gun among them. None is ever lost. */
  parts: Part[];
  /** It is replaced, and never changed. */
  fittings: readonly Fitting[];
  hunts: Hunt[];
  tally: Tally;
  /** The last boss has fallen, so the run is a win however it ends. */
  hasWon: boolean;
}

export interface State extends Journey {
  arena: Arena;
  /** The last pad's buttons, which tell a fresh press from a held one. */
  buttons: number;
  loot: Loot[];
  /** The tick of the arena at which its fight was won. */
  clearedAt: number;
  choice: Choice | null;
  /** The id of the tank or the hazard that struck last. */
  slainBy: string | null;
  outcome: Outcome | null;
}

export type SpelltanksEvent =
  | ArenaEvent
  /** By no door, it has come down the stairs or travelled. */
  | { type: 'entered'; by: Side | null; isNew: boolean }
  | (Point & { type: 'dropped' | 'found'; part: string })
  | { type: 'fitted'; fittings: string[]; gainedSlot: boolean }
  | { type: 'circle'; change: 'lit' | 'paused' | 'resumed' | 'paid' }
  | { type: 'built' | 'offered' | 'drank' | 'descended' | 'victory' | 'finished' };

export interface Spelltanks {
  content: Content;
  setup: Setup;
  state: State;
  command: Command;
  event: SpelltanksEvent;
}

export interface Turn {
  content: Content;
  state: State;
  emit(event: SpelltanksEvent): void;
}

export function roomOf({ rooms, at }: Pick<Journey, 'rooms' | 'at'>): Room {
  const room = rooms[at];
  if (!room) throw new RangeError(`there is no room ${at}`);
  return room;
}
