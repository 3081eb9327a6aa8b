// Looking at items, wearing them and upgrading them.

import type { Armoury } from '../content-types.ts';
import { priceOfLevel } from '../curve.ts';
import { powerOf, rarityOf } from '../gear/pieces.ts';
import { SLOTS, type Slot } from '../tuning.ts';
import { counted, type Deed, GONE, withItem } from './deed.ts';
import { type Camp, type Item, SORTS, type Sort } from './profile-format.ts';

export function knownItems(content: Armoury, camp: Camp): Item[] {
  return camp.items.filter(({ type }) => content.items.find(type));
}

export function itemWithId(content: Armoury, camp: Camp, id: number): Item | undefined {
  return camp.items.find((item) => item.id === id && content.items.find(item.type));
}

export function slotOf(content: Armoury, { type }: Item): Slot {
  return content.items.get(type).slot;
}

export function isEquipped({ equipped }: Camp, { id }: Item): boolean {
  return equipped.includes(id);
}

export function equippedItems(content: Armoury, camp: Camp): Item[] {
  return camp.equipped.flatMap((id) => itemWithId(content, camp, id) ?? []);
}

export function equippedIn(content: Armoury, camp: Camp, slot: Slot): Item | undefined {
  return equippedItems(content, camp).find((item) => slotOf(content, item) === slot);
}

/** Every sort falls back on the others, so that alike items always lie together. */
export function sorted(content: Armoury, items: readonly Item[], sort: Sort): Item[] {
  const places = new Map(content.items.all.map((type, at) => [type, SLOTS.indexOf(type.slot) * 1e4 + at]));
  const placeOf = ({ type }: Item) => places.get(content.items.get(type)) ?? 0;
  const orders: Record<Sort, (a: Item, b: Item) => number> = {
    rarity: (a, b) => b.rarity - a.rarity,
    slot: (a, b) => placeOf(a) - placeOf(b),
    level: (a, b) => b.level - a.level,
    newest: (a, b) => b.id - a.id,
  };
  const { rarity, slot, level, newest } = orders;
  return items.toSorted(
    (a, b) => orders[sort](a, b) || rarity(a, b) || slot(a, b) || level(a, b) || newest(b, a),
  );
}

/** What the grid shows: everything that is not equipped. */
export function bagOf(content: Armoury, camp: Camp): Item[] {
  return sorted(
    content,
    knownItems(content, camp).filter((item) => !isEquipped(camp, item)),
    camp.sort,
  );
}

export function withNextSort(camp: Camp): Camp {
  return { ...camp, sort: SORTS[(SORTS.indexOf(camp.sort) + 1) % SORTS.length] ?? camp.sort };
}

/** Nothing in it is new any more. */
export function lookedOver(camp: Camp): Camp {
  return { ...camp, firstNewId: camp.nextItemId };
}

/** The items with more power than what is worn in their slot, the most powerful first. */
export function strongerThanWorn(content: Armoury, camp: Camp): Item[] {
  const worn = new Map(
    equippedItems(content, camp).map((item) => [slotOf(content, item), powerOf(content, item)]),
  );
  return knownItems(content, camp)
    .filter((item) => powerOf(content, item) > (worn.get(slotOf(content, item)) ?? -1))
    .sort((a, b) => powerOf(content, b) - powerOf(content, a));
}

/** Whatever was in its slot goes back to the grid. */
export function equip(content: Armoury, camp: Camp, id: number): Deed {
  const item = itemWithId(content, camp, id);
  if (!item) return GONE;
  const others = equippedItems(content, camp).filter(
    (other) => slotOf(content, other) !== slotOf(content, item),
  );
  return { camp: { ...camp, equipped: [...others.map((other) => other.id), id] } };
}

/** For previews: the camp if the item were as given, and equipped. */
export function wearing(content: Armoury, camp: Camp, item: Item): Camp {
  return equip(content, withItem(camp, item), item.id).camp ?? camp;
}

export function unequip(camp: Camp, id: number): Deed {
  if (!camp.equipped.includes(id)) return { refusal: 'That item is not equipped.' };
  return { camp: { ...camp, equipped: camp.equipped.filter((other) => other !== id) } };
}

export function setLocked(content: Armoury, camp: Camp, id: number, locked: boolean): Deed {
  const item = itemWithId(content, camp, id);
  return item ? { camp: withItem(camp, { ...item, locked }) } : GONE;
}

export function upgradePrice({ economy }: Armoury, { level }: Item): number {
  return priceOfLevel(economy.upgrades, level);
}

/** The item a level higher, whether or not that can be paid for. At its cap there is none. */
export function nextLevelOf(content: Armoury, item: Item): Item | undefined {
  if (item.level >= rarityOf(content, item.rarity).levelCap) return undefined;
  return { ...item, level: item.level + 1, spent: item.spent + upgradePrice(content, item) };
}

export function upgrade(content: Armoury, camp: Camp, id: number): Deed {
  const item = itemWithId(content, camp, id);
  if (!item) return GONE;
  const { name, levelCap } = rarityOf(content, item.rarity);
  const upgraded = nextLevelOf(content, item);
  if (!upgraded) {
    const next = content.rarities[item.rarity + 1];
    const way = next ? ` Merge three to make it ${next.name}, which goes to ${next.levelCap}.` : '';
    return { refusal: `${name} items stop at level ${levelCap}.${way}` };
  }
  const price = upgradePrice(content, item);
  if (camp.coins < price)
    return {
      refusal: `The upgrade costs ${counted(price, 'coin')}, and you are ${counted(price - camp.coins, 'coin')} short.`,
    };
  return { camp: { ...withItem(camp, upgraded), coins: camp.coins - price } };
}
