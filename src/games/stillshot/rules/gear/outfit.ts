// Gear as it is stored: ids and numbers. The profile's format uses it, and so it is in the first download.

import * as z from 'zod';

const id = z.string().max(80);
const level = z.int().min(1).max(999);

/** What a fight needs to know of an item. */
export const pieceSchema = z.object({
  type: id,
  /** From 0, for common. */
  rarity: z.int().min(0).max(4),
  level,
  /** By the id of the attribute. */
  points: z.record(id, z.int().min(0).max(10)),
  attachment: id.nullable(),
});
export type Piece = z.infer<typeof pieceSchema>;

/** Who goes on a run, and in what. It is fixed when the run starts. */
export const outfitSchema = z.object({
  character: id,
  characterLevel: level,
  classLevel: level,
  pieces: z.array(pieceSchema).max(4),
  /** The drops since the last copy of the favoured item. */
  pity: z.int().min(0).max(999),
});
export type Outfit = z.infer<typeof outfitSchema>;

export function plainPiece(type: string, rarity = 0): Piece {
  return { type, rarity, level: 1, points: {}, attachment: null };
}
