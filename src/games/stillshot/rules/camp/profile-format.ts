// Apart from the profile's rules, because the format is in the first download.

import * as z from 'zod';
import { defineFormat } from '../../../../engine/runs/format.ts';
import { outfitSchema, pieceSchema } from '../gear/outfit.ts';

const id = z.string().max(80);
const count = z.int().min(0);

const itemSchema = pieceSchema.extend({
  /** No other item of its class has had it. */
  id: count,
  /** The coins that its upgrades cost, which a merge refunds whatever the prices are by then. */
  spent: count,
  locked: z.boolean(),
});
export type Item = z.infer<typeof itemSchema>;

export const SORTS = ['rarity', 'level', 'slot', 'newest'] as const;
export type Sort = (typeof SORTS)[number];

/** All that one class owns and has learnt. */
const campSchema = z.object({
  class: id,
  coins: count,
  experience: count,
  character: id,
  characters: z.array(z.object({ id, experience: count })),
  /** Those of a kind that the content lacks are kept, dormant, until it comes back. */
  items: z.array(itemSchema),
  /** The ids of items, at most one of each slot. */
  equipped: z.array(count).max(4),
  nextItemId: count,
  /** Items with this id or a later one have not been looked at. */
  firstNewId: count,
  sort: z.enum(SORTS),
  pity: outfitSchema.shape.pity,
});
export type Camp = z.infer<typeof campSchema>;

const courseRecordSchema = z.object({ id, runs: count, wins: count, bestRoom: count, bestScore: count });
export type CourseRecord = z.infer<typeof courseRecordSchema>;

const profileSchema = z.object({
  /** The class being played, and the chapter chosen. With none, each is the first. */
  class: id.nullable(),
  chapter: id.nullable(),
  /** A class that has never been touched has none. */
  camps: z.array(campSchema),
  courses: z.array(courseRecordSchema),
  /** The ids of the abilities offered and the enemies met, in any run. */
  seen: z.array(z.string()),
  totals: z.object({ kills: count, rooms: count, money: count, finds: count }),
});
export type Profile = z.infer<typeof profileSchema>;

export const profileFormat = defineFormat('Stillshot profile', profileSchema);

export const EMPTY_PROFILE: Profile = {
  class: null,
  chapter: null,
  camps: [],
  courses: [],
  seen: [],
  totals: { kills: 0, rooms: 0, money: 0, finds: 0 },
};
