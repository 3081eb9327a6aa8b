// Apart from the profile's rules, because the format is in the first download.

import * as z from 'zod';
import { defineFormat } from '../../../engine/runs/format.ts';

const count = z.int().min(0, { abort: true });

/** The quickest lap of a level. Its trail is positions and not inputs, so no change of the rules spoils it. */
const bestSchema = z.object({
  ticks: count,
  checkpointTicks: z.array(count.nullable()),
  trail: z.array(z.int()),
  /** Whatever set it apart, such as "Assisted". */
  labels: z.array(z.string()),
});
export type Best = z.infer<typeof bestSchema>;

const standingSchema = z.object({ id: z.string(), mostCoins: count, best: bestSchema.nullable() });
export type Standing = z.infer<typeof standingSchema>;

const profileSchema = z.object({
  /** One for each level that has been reached. */
  levels: z.array(standingSchema),
  /** Of runs through every level. */
  bestRun: z.object({ ticks: count, labels: z.array(z.string()) }).nullable(),
  wins: count,
  /** A win whose ending has not been watched or skipped. */
  isEndingDue: z.boolean(),
  sawOpening: z.boolean(),
  oneLife: z.boolean(),
  racesGhost: z.boolean(),
  locksPointer: z.boolean(),
});
export type Profile = z.infer<typeof profileSchema>;

export const profileFormat = defineFormat('GetWithIt! profile', profileSchema);
