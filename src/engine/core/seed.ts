export const MAX_SEED_LENGTH = 1000;

/** Going by way of capitals joins the letters that share one, such as "ß" and "ss". */
function folded(text: string): string {
  return text.trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}

/** A cut may leave half of an emoji, which no address can hold, or a letter that is spelt otherwise at a word's end. */
function cutTo(length: number, seed: string): string {
  return seed.length <= length ? seed : folded(seed.slice(0, length).replace(/\p{Cs}$/u, ''));
}

/** A seed is any text. Case, surrounding spaces and the way an accent was typed do not matter. */
export function normalSeed(text: string): string {
  return cutTo(MAX_SEED_LENGTH, folded(text));
}

/** The seed of a batch's nth run, counting from 0. Asking for more runs never changes the earlier ones. */
export function nthSeed(seed: string, index: number): string {
  const suffix = index === 0 ? '' : `-${index + 1}`;
  return cutTo(MAX_SEED_LENGTH - suffix.length, normalSeed(seed)) + suffix;
}
