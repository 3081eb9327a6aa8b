import { outfitOf } from '../../rules/camp/camp.ts';
import { wearing } from '../../rules/camp/inventory.ts';
import type { Camp, Item } from '../../rules/camp/profile-format.ts';
import type { Content } from '../../rules/content-types.ts';
import type { Sheet } from '../../rules/gear/figures.ts';
import { sheetOf } from '../../rules/gear/sheet.ts';

/** What every screen of the inventory works on. */
export interface Outfitting {
  content: Content;
  camp: Camp;
  /** Saves it. */
  onCamp(camp: Camp): void;
}

/** The props of a panel about one item. */
export interface AboutItem {
  outfitting: Outfitting;
  item: Item;
  onClose(): void;
}

export function sheetIn(content: Content, camp: Camp): Sheet {
  return sheetOf(content, outfitOf(content, camp));
}

/** The hero's stats if the item were as given, and equipped. */
export function sheetWith({ content, camp }: Outfitting, item: Item): Sheet {
  return sheetIn(content, wearing(content, camp, item));
}
