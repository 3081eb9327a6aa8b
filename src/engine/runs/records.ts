import * as z from 'zod';
import { defineFormat } from './format.ts';

const HIGH_SCORES_KEPT = 10;

const highScoreSchema = z.object({
  score: z.int(),
  depth: z.int(),
  seed: z.string(),
  /** Whatever set the run apart, such as "Assisted". */
  labels: z.array(z.string()),
  /** The day it ended, as YYYY-MM-DD. */
  day: z.string(),
});
export type HighScore = z.infer<typeof highScoreSchema>;

const recordsSchema = z.object({ runs: z.int().min(0), highScores: z.array(highScoreSchema) });
export type Records = z.infer<typeof recordsSchema>;

export const recordsFormat = defineFormat('list of records', recordsSchema);

export const NO_RECORDS: Records = { runs: 0, highScores: [] };

/** A tie does not take an older run's place. */
export function withResult(records: Records, result: HighScore): Records {
  const ranked = [...records.highScores, result].sort((a, b) => b.score - a.score || b.depth - a.depth);
  return { runs: records.runs + 1, highScores: ranked.slice(0, HIGH_SCORES_KEPT) };
}
