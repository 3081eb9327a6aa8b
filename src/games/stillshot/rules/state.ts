import * as z from 'zod';
import type { ArenaEvent } from '../../../engine/arena/events.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import type { Tally } from '../../../engine/arena/tally.ts';
import type { Outcome } from '../../../engine/core/game.ts';
import type { Card, Content, Course, Find, RoomLayout } from './content-types.ts';
import type { Encounter } from './encounter.ts';
import { type Outfit, outfitSchema } from './gear/outfit.ts';
import { CARDS_IN_AN_OFFER } from './tuning.ts';

export const setupSchema = z.strictObject({
  /** The id of a chapter or a challenge. With none that the content has, it is the first chapter. */
  course: z.string().max(80).nullable(),
  /** With none, it is the first class's starting gear. A challenge has its own. */
  outfit: outfitSchema.nullable(),
  /** The UTC date of a daily run. */
  day: z.iso.date().nullable(),
});
export type Setup = z.infer<typeof setupSchema>;

export const PLAIN_SETUP: Setup = { course: null, outfit: null, day: null };

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('take'),
    card: z
      .int()
      .min(0)
      .max(CARDS_IN_AN_OFFER - 1),
  }),
  z.strictObject({ type: z.literal('heal') }),
]);
export type Command = z.infer<typeof commandSchema>;

export type Stage =
  | { kind: 'fight' }
  /** The room is cleared and paid for, and its last coins are in the air. */
  | { kind: 'lull'; ticksLeft: number }
  /** The angel has not been met yet. */
  | { kind: 'angel' }
  | { kind: 'open' };

/** The angel offers healing too, and her blessing is the only card. */
export interface Offer {
  from: 'level' | 'angel';
  cards: Card[];
}

/** What a run carries from one room to the next, apart from the hero's condition. */
export interface Journey {
  seed: string;
  course: Course;
  outfit: Outfit;
  day: string | null;
  /** The layout of each room, from the starting room on. */
  route: RoomLayout[];
  tick: number;
  room: number;
  /** The last room that is done with. The starting room is, from the start. */
  cleared: number;
  experience: number;
  /** It lags the experience until each level's offer has been made. */
  level: number;
  /** In the order first taken. It is replaced, and never changed. */
  build: readonly Card[];
  /** The loot of the cleared rooms, which is kept however the run ends. */
  money: number;
  finds: Find[];
  pity: number;
  tally: Tally;
}

export interface State extends Journey {
  encounter: Encounter;
  stage: Stage;
  offer: Offer | null;
  /** The id of the enemy or the hazard that struck last. */
  slainBy: string | null;
  outcome: Outcome | null;
}

export type StillshotEvent =
  | ArenaEvent
  | { type: 'entered' | 'doorOpened' | 'revived' | 'won' }
  | { type: 'offered'; from: Offer['from'] }
  | { type: 'taken'; ability: string }
  /** Protection has been refilled, at the start of a set of ten. */
  | { type: 'refilled'; wards: number }
  | { type: 'paidOut'; money: number; total: number }
  /** The point is where the room's last enemy fell. */
  | (Point & { type: 'found'; item: string; rarity: number });

export interface Turn {
  content: Content;
  state: State;
  emit(event: StillshotEvent): void;
}

export interface Stillshot {
  content: Content;
  setup: Setup;
  state: State;
  command: Command;
  event: StillshotEvent;
}
