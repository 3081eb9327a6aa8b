import * as z from 'zod';
import { defineFormat } from '../../engine/runs/format.ts';

const storedPackSchema = z.object({
  /** No two of a game's packs share one. */
  name: z.string(),
  fileName: z.string(),
  /** As it was typed, so that a later version can still name its lines. */
  text: z.string(),
  enabled: z.boolean(),
});
export type StoredPack = z.infer<typeof storedPackSchema>;

/** One game's packs, in the order that they apply. */
export const packsFormat = defineFormat('list of packs', z.object({ packs: z.array(storedPackSchema) }));

export function packsKey(game: string): string {
  return `${game}/packs`;
}
