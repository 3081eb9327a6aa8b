import * as z from 'zod';
import type { Arena } from '../../../engine/arena/state.ts';
import type { Tally } from '../../../engine/arena/tally.ts';
import type { Outcome } from '../../../engine/core/game.ts';
import type { Held } from '../../../engine/effects/kit.ts';
import * as crawler from '../../crawler/rules/public.ts';
import type { Climb, ClimbEvent } from '../../getwithit/rules/public.ts';
import { type Part, type Row, SLOTS } from '../../spelltanks/rules/public.ts';
import type { Ability, Stance } from '../../stillshot/rules/public.ts';
import type { Encounter, EncounterEvent, Upgrade } from '../../xenocore/rules/public.ts';
import type { Content, Place, Relic } from './content-types.ts';
import type { FightWay } from './tuning.ts';

export const setupSchema = z.strictObject({});
export type Setup = z.infer<typeof setupSchema>;

const place = z.int().min(0).max(9);
const ownCommandSchema = z.discriminatedUnion('type', [
  /** Into the portal on that side, spending the melee weapon in a slot, or none. */
  z.strictObject({
    type: z.literal('enter'),
    direction: z.enum(crawler.DIRECTIONS),
    slot: crawler.bagSlotSchema.nullable(),
  }),
  z.strictObject({ type: z.literal('take'), card: place }),
  z.strictObject({ type: z.literal('purchase'), ware: place }),
  z.strictObject({ type: z.literal('leave') }),
  z.strictObject({
    type: z.literal('edit'),
    row: z.array(z.string().max(80).nullable()).max(SLOTS.most + 1),
  }),
  /** Gives up a climb. */
  z.strictObject({ type: z.literal('retreat') }),
]);
export const commandSchema = z.union([crawler.boardCommandSchema, ownCommandSchema]);
export type Command = z.infer<typeof commandSchema>;

export type Card =
  | ({ kind: 'upgrade' } & Held<Upgrade>)
  | ({ kind: 'ability' } & Held<Ability>)
  | ({ kind: 'relic' } & Held<Relic>)
  | ({ kind: 'part' } & Held<Part>);

/** A card for sale or, with none, healing. */
export interface Ware {
  card: Card | null;
  price: number;
  sold: boolean;
}

/** Each list is replaced, and never changed. The crawler's passives are with its hero. */
export interface Build {
  upgrades: readonly Held<Upgrade>[];
  abilities: readonly Held<Ability>[];
  relics: readonly Relic[];
  /** All that are owned, whether or not they are in the gun. */
  parts: readonly Part[];
  row: Row;
}

/** What the hero has left the board for. */
export type Trial =
  /** `danger` is what was left of the portal's, once a weapon had been spent. */
  { kind: 'portal'; tile: crawler.Tile; danger: number } | { kind: 'boss'; phase: number };

export interface Fight extends Encounter, Stance {
  way: FightWay;
  place: Place;
  /** In ticks, if it has a circle. */
  circle: { charge: number } | null;
}

export interface Ascent {
  way: 'shaft';
  climb: Climb;
}

export type Scene = { way: 'board'; arena: Arena } | Fight | Ascent;

export type Offer = { kind: 'cards'; cards: Card[] } | { kind: 'shop'; wares: Ware[] };

/** What a run carries from one scene to the next, apart from the hero's condition. */
export interface Journey {
  seed: string;
  tick: number;
  /** From 1. */
  floor: number;
  build: Build;
  /** The bag and the passives. Its health and gold follow the hero's body, which is in the scene. */
  walker: crawler.Hero;
  board: crawler.Board;
  trial: Trial | null;
  /** How many scenes have begun. Each is saved, and takes a checkpoint. */
  scenes: number;
  portalsClosed: number;
  weaponsSpent: number;
  tally: Tally;
}

export interface State extends Journey {
  scene: Scene;
  /** Once a trial is won: the ticks until its reward. */
  lullTicks: number | null;
  offer: Offer | null;
  /** The id of what struck last. */
  slainBy: string | null;
  outcome: Outcome | null;
}

type OwnEvent =
  /** The crawler's own names clash with the arena's. */
  | { type: 'onBoard'; event: crawler.Event }
  | { type: 'shifted' | 'offered' | 'edited' | 'trialWon' | 'retreated' | 'won' }
  | { type: 'sacrificed'; weapon: crawler.Carried }
  | { type: 'taken'; id: string }
  | { type: 'bought'; price: number }
  | { type: 'circle'; change: 'resumed' | 'paused' };

export type FoldEvent = EncounterEvent | ClimbEvent | OwnEvent;

const OWN_EVENTS: ReadonlySet<string> = new Set<OwnEvent['type']>([
  'onBoard',
  'shifted',
  'offered',
  'edited',
  'trialWon',
  'retreated',
  'won',
  'sacrificed',
  'taken',
  'bought',
  'circle',
]);

/** For an event that is known to come from that kind of scene. */
export function isOfAFight(event: FoldEvent): event is EncounterEvent {
  return !OWN_EVENTS.has(event.type);
}

export function isOfAClimb(event: FoldEvent): event is ClimbEvent {
  return !OWN_EVENTS.has(event.type);
}

export interface Fold {
  content: Content;
  setup: Setup;
  state: State;
  command: Command;
  event: FoldEvent;
}

/** A run while one input is played. */
export interface Turn {
  content: Content;
  state: State;
  emit(event: FoldEvent): void;
}

export function arenaOf({ scene }: Pick<State, 'scene'>): Arena {
  return scene.way === 'shaft' ? scene.climb.arena : scene.arena;
}

export function isFight(scene: Scene): scene is Fight {
  return scene.way !== 'board' && scene.way !== 'shaft';
}
