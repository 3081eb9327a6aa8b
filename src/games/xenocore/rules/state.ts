import * as z from 'zod';
import type { Tally } from '../../../engine/arena/tally.ts';
import { idSchema } from '../../../engine/content/fields.ts';
import type { Outcome } from '../../../engine/core/game.ts';
import type { Element } from './content-schema.ts';
import type { Card, Content, Hardship } from './content-types.ts';
import type { Encounter } from './encounter.ts';
import type { XenocoreEvent } from './events.ts';

export const setupSchema = z.strictObject({ hardships: z.array(z.string().max(80)).max(40) });
export type Setup = z.infer<typeof setupSchema>;

const place = z.int().min(0).max(9);
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('take'), card: place }),
  z.strictObject({ type: z.literal('buy'), ware: place }),
  z.strictObject({ type: z.literal('leave') }),
]);
export type Command = z.infer<typeof commandSchema>;

/** What a door shows, and its room gives. A shop gives nothing, and nor does the last boss. */
export const rewardSchema = z.union([
  z.object({ kind: z.literal('element'), element: idSchema }),
  z.object({ kind: z.enum(['boomerang', 'health', 'currency', 'nothing']) }),
]);
export type Reward = z.infer<typeof rewardSchema>;

/** A card for sale or, with none, health. */
export interface Ware {
  card: Card | null;
  price: number;
  sold: boolean;
}

export type Stage =
  | { kind: 'fight' }
  /** The room is cleared, and its reward is a moment away. */
  | { kind: 'lull'; ticksLeft: number }
  | { kind: 'cards'; cards: Card[] }
  | { kind: 'doors' }
  /** `served` keeps the stall from opening again until the hero has stepped away. */
  | { kind: 'shop'; wares: Ware[]; browsing: boolean; served: boolean };

/** What a run carries from one room to the next, apart from the hero's condition. */
export interface Journey {
  seed: string;
  hardships: Hardship[];
  /** The four that were drawn. */
  elements: Element[];
  tick: number;
  /** From 1, counting shops. */
  room: number;
  reward: Reward;
  /** In the order taken. It is replaced, and never changed. */
  build: readonly Card[];
  /** Replaced ones included. */
  elementalTaken: number;
  vitality: number;
  tally: Tally;
}

export interface State extends Journey {
  encounter: Encounter;
  stage: Stage;
  /** The rewards of the rooms that lead on from this one, left to right. */
  doors: Reward[];
  /** The id of the enemy or the hazard that struck last. */
  slainBy: string | null;
  outcome: Outcome | null;
}

export interface Xenocore {
  content: Content;
  setup: Setup;
  state: State;
  command: Command;
  event: XenocoreEvent;
}
