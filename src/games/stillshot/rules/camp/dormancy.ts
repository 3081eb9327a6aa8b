// What was earned with a pack that is now off. It is kept as it was, out of reach of every deed, until the pack is back.

import type { Armoury } from '../content-types.ts';
import type { Camp, Item, Profile } from './profile-format.ts';

export function isDormant(content: Armoury, { type }: Item): boolean {
  return content.items.find(type) === undefined;
}

/** From the highest rarity down. */
export function dormantItems(content: Armoury, { items }: Camp): Item[] {
  return items.filter((item) => isDormant(content, item)).sort((a, b) => b.rarity - a.rarity || a.id - b.id);
}

export function dormantCamps(content: Armoury, { camps }: Profile): Camp[] {
  return camps.filter((camp) => !content.classes.find(camp.class));
}

/** The ids of those that have been played or chosen. */
export function dormantCharacters(content: Armoury, { character, characters }: Camp): string[] {
  const ids = new Set([character, ...characters.map(({ id }) => id)]);
  return [...ids].filter((id) => !content.characters.find(id));
}
