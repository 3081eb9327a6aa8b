import * as z from 'zod';
import { assistsSchema } from '../core/assists.ts';
import { MAX_SEED_LENGTH } from '../core/seed.ts';

const count = z.int().min(0, { abort: true });

export const progressSchema = z.object({ tick: count, depth: count, score: count, health: z.number() });

/** How things stood on entering a room. It stays readable whatever happens to the rules. */
export const roomRecordSchema = progressSchema.extend({ build: z.array(z.string()) });
export type RoomRecord = z.infer<typeof roomRecordSchema>;

/** A run frozen at one tick: all that is needed to play on from there. */
export const momentSchema = z.object({
  state: z.unknown(),
  checkpoint: z.unknown(),
  rooms: z.array(roomRecordSchema),
  assists: assistsSchema,
  assisted: z.boolean(),
});
export type Moment = z.infer<typeof momentSchema>;

/** A day's first attempt is `daily`. A `practice` run counts for nothing: it is neither ranked nor banked. */
const modeSchema = z.enum(['normal', 'daily', 'practice']);
export type Mode = z.infer<typeof modeSchema>;

/** What saves and replays both begin with. */
export const runHeaderSchema = z.object({
  game: z.string().max(40),
  rulesVersion: z.int(),
  contentHash: z.string(),
  seed: z.string().max(MAX_SEED_LENGTH),
  setup: z.unknown(),
  mode: modeSchema.default('normal'),
  /** Where the tape begins, if not at the start of the run. */
  origin: momentSchema.nullable(),
});
export type RunHeader = z.infer<typeof runHeaderSchema>;
