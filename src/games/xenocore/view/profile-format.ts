// Apart from the profile's rules, because the format is in the first download.

import * as z from 'zod';
import { defineFormat } from '../../../engine/runs/format.ts';

export const MOST_HARDSHIPS = 40;

const profileSchema = z.object({
  deaths: z.int().min(0),
  wins: z.int().min(0),
  /** The codex: the ids of the upgrades offered and the enemies met, in any run. */
  seen: z.array(z.string()),
  /** The ids of those chosen for the next run. */
  hardships: z.array(z.string().max(80)).max(MOST_HARDSHIPS),
});
export type Profile = z.infer<typeof profileSchema>;

export const profileFormat = defineFormat('Xenocore profile', profileSchema);
