export const MAX_SEED_LENGTH = 1000;

/** A seed is any text. Case, surrounding spaces and the way an accent was typed do not matter. */
export function normalSeed(text: string): string {
  // Going by way of capitals joins the letters that share one, such as "ß" and "ss".
  const folded = text.trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
  return folded.slice(0, MAX_SEED_LENGTH).trimEnd();
}

/** The seed of a batch's nth run, counting from 0. Asking for more runs never changes the earlier ones. */
export function nthSeed(seed: string, index: number): string {
  const suffix = index === 0 ? '' : `-${index + 1}`;
  return normalSeed(seed).slice(0, MAX_SEED_LENGTH - suffix.length) + suffix;
}
