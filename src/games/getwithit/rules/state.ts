import * as z from 'zod';
import type { Outcome } from '../../../engine/core/game.ts';
import type { Climb, ClimbEvent } from './climb-state.ts';
import type { Content } from './content-types.ts';
import { type LevelData, levelSchema } from './level-schema.ts';

export const setupSchema = z.strictObject({
  /** The id of the level to begin with. With none, or one that is unknown, it is the first. */
  level: z.string().max(80).optional(),
  /** There are no checkpoints. */
  oneLife: z.boolean().default(false),
  /** A player's own, played alone. The setup holds it whole, so that its saves and replays outlive any update. */
  map: levelSchema.optional(),
});
export type Setup = z.infer<typeof setupSchema>;

export const commandSchema = z.strictObject({
  type: z.enum(['nextLine', 'skipDialogue', 'retry', 'toCheckpoint', 'onward', 'quit']),
});
export type Command = z.infer<typeof commandSchema>;

const count = z.int().min(0);

export const stageSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('climb') }),
  /** The dialogue is a place in the level's list, or null for its goal's. */
  z.object({ kind: z.literal('talk'), dialogue: count.nullable(), line: count }),
  z.object({ kind: z.literal('dead') }),
  z.object({ kind: z.literal('done') }),
]);
export type Stage = z.infer<typeof stageSchema>;

/** A finished level. */
export const splitSchema = z.object({ level: z.string(), ticks: count, coins: count, points: count });
export type Split = z.infer<typeof splitSchema>;

/** The clock of one try at a level. Going back to a checkpoint leaves it running. */
export const lapSchema = z.object({
  ticks: count,
  /** When each checkpoint was first reached. */
  checkpointTicks: z.array(count.nullable()).max(100),
  /** Where the knight has been, for a ghost. `trail.ts` reads and writes it. */
  trail: z.array(z.int()).max(100_000),
});
export type Lap = z.infer<typeof lapSchema>;

export interface State {
  seed: string;
  oneLife: boolean;
  map?: LevelData | undefined;
  /** Of the whole run. Dialogue and menus take none. */
  tick: number;
  /** The level's place in the content, from 1. */
  depth: number;
  stage: Stage;
  outcome: Outcome | null;
  climb: Climb;
  lap: Lap;
  /** This level's dialogues, which a retry does not repeat. */
  heard: number[];
  splits: Split[];
  deaths: number;
  isAssisted: boolean;
}

export type RunEvent =
  | ClimbEvent
  | { type: 'entered' }
  | { type: 'returned' }
  | { type: 'stageChanged' }
  | { type: 'finished' }
  | { type: 'won' };

export interface GetWithIt {
  content: Content;
  setup: Setup;
  state: State;
  command: Command;
  event: RunEvent;
}
