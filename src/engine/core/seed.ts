export const MAX_SEED_LENGTH = 1000;

/** A seed is any text. Case, surrounding spaces and the way an accent was typed do not matter. */
export function normalSeed(text: string): string {
  const folded = text.trim().toLowerCase().normalize('NFC');
  return folded.slice(0, MAX_SEED_LENGTH).trimEnd();
}

/** The seed of a batch's nth run, counting from 0. Asking for more runs never changes the earlier ones. */
export function nthSeed(seed: string, index: number): string {
  return index === 0 ? normalSeed(seed) : normalSeed(`${normalSeed(seed)}-${index + 1}`);
}
