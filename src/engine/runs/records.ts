import * as z from 'zod';
import { defineFormat } from './format.ts';

const HIGH_SCORES_KEPT = 10;
const DAILIES_KEPT = 366;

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

/** The first attempt at the daily run of `day`, whenever it ended. */
const dailySchema = z.object({ day: z.string(), score: z.int(), depth: z.int(), won: z.boolean() });
export type DailyAttempt = z.infer<typeof dailySchema>;

export const GOALS = ['try', 'finish', 'master'] as const;
export type Goal = (typeof GOALS)[number];

const recordsSchema = z.object({
  runs: z.int().min(0),
  highScores: z.array(highScoreSchema),
  /** Oldest first. */
  dailies: z.array(dailySchema).default([]),
  /** Those that have been met. */
  goals: z.array(z.enum(GOALS)).default([]),
});
export type Records = z.infer<typeof recordsSchema>;

export const recordsFormat = defineFormat('list of records', recordsSchema);

export const NO_RECORDS: Records = { runs: 0, highScores: [], dailies: [], goals: [] };

/** A tie does not take an older run's place. */
export function withResult(records: Records, result: HighScore): Records {
  const ranked = [...records.highScores, result].sort((a, b) => b.score - a.score || b.depth - a.depth);
  return { ...records, runs: records.runs + 1, highScores: ranked.slice(0, HIGH_SCORES_KEPT) };
}

export function attemptOn({ dailies }: Records, day: string): DailyAttempt | undefined {
  return dailies.find((attempt) => attempt.day === day);
}

export function withDaily(records: Records, attempt: DailyAttempt): Records {
  if (attemptOn(records, attempt.day)) return records;
  return { ...records, dailies: [...records.dailies, attempt].slice(-DAILIES_KEPT) };
}

export function withGoals(records: Records, met: readonly Goal[]): Records {
  return { ...records, goals: GOALS.filter((goal) => records.goals.includes(goal) || met.includes(goal)) };
}
