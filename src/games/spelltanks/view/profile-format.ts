// Apart from the profile's rules, because the format is in the first download.

import * as z from 'zod';
import { defineFormat } from '../../../engine/runs/format.ts';

const count = z.int().min(0);

const profileSchema = z.object({
  deaths: count,
  wins: count,
  /** The ids of the parts offered or found and of the tanks met, in any run. */
  seen: z.array(z.string()),
  /** A list, because a pack may give a preset any id. */
  kills: z.array(z.object({ preset: z.string(), kills: count })),
  /** The firing range's gun as a link's code, once it has been changed. */
  rangeGun: z.string().max(1000).nullable(),
});
export type Profile = z.infer<typeof profileSchema>;

export const profileFormat = defineFormat('Spelltanks profile', profileSchema);
