import { MAX_PACK_CHARACTERS } from '../../engine/content/pack.ts';
import { MAX_PACKS } from '../../engine/content/pack-schema.ts';
import { BadInput } from '../../engine/core/bad-input.ts';
import { vault } from '../../platform/player-data.ts';
import { packsFormat, packsKey, type StoredPack } from '../../platform/storage/packs.ts';
import { ownerOf } from '../../platform/storage/vault.ts';

const MEGABYTE = 1_000_000;
/** Of every game together. All of the player's data is read at each start, and must fit in one export. */
export const MAX_STORED_CHARACTERS = 8 * MEGABYTE;

export function sizeText(characters: number): string {
  if (characters < MEGABYTE) return `${Math.ceil(characters / 1000)} kB`;
  return `${Number((characters / MEGABYTE).toFixed(1))} MB`;
}

export function checkPackSize({ name, size }: File): void {
  if (size > MAX_PACK_CHARACTERS)
    throw new BadInput(`${name}: it is larger than ${sizeText(MAX_PACK_CHARACTERS)}`);
}

function packsOfOtherGames(game: string): StoredPack[] {
  const keys = vault.keys().filter((key) => key === packsKey(ownerOf(key)) && ownerOf(key) !== game);
  return keys.flatMap((key) => vault.read(key, packsFormat)?.packs ?? []);
}

/** Throws `BadInput` unless these can be the game's packs. */
export function checkRoomFor(game: string, packs: readonly StoredPack[]): void {
  if (packs.length > MAX_PACKS)
    throw new BadInput(`A game holds at most ${MAX_PACKS} packs. Remove one first.`);
  const total = [...packs, ...packsOfOtherGames(game)].reduce((sum, { text }) => sum + text.length, 0);
  if (total > MAX_STORED_CHARACTERS) {
    throw new BadInput(
      `The packs of all your games would come to more than ${sizeText(MAX_STORED_CHARACTERS)}. Remove one first.`,
    );
  }
}
