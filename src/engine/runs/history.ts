import * as z from 'zod';
import { defineFormat } from './format.ts';

const count = z.int().min(0);

/** What is told of a run that is over. It holds names, and so stays readable whatever happens to the game. */
const accountSchema = z.object({
  seed: z.string(),
  outcome: z.enum(['won', 'lost', 'unfinished']),
  tick: count,
  depth: count,
  score: count,
  labels: z.array(z.string()),
  /** With a count of each thing's copies or ranks. */
  build: z.array(z.object({ id: z.string(), name: z.string(), count })),
});
export type Account = z.infer<typeof accountSchema>;

const pastRunSchema = accountSchema.extend({
  /** Counts the game's runs, and names this one's replay. */
  number: count,
  /** The day it ended, as YYYY-MM-DD. */
  day: z.string(),
  /** How it ended, as a sentence. */
  cause: z.string(),
  contentHash: z.string(),
});
export type PastRun = z.infer<typeof pastRunSchema>;

/** Newest first. */
export const historyFormat = defineFormat('history', z.array(pastRunSchema));
