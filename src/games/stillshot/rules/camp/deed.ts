import type { Camp, Item } from './profile-format.ts';

/** What came of an action in the menus. Nothing is changed in place, so trying one is also its preview. */
export type Deed = { camp: Camp; refusal?: never } | { camp?: never; refusal: string };

export const GONE: Deed = { refusal: 'That item is no longer in your inventory.' };

export function withItem(camp: Camp, item: Item): Camp {
  return { ...camp, items: camp.items.map((other) => (other.id === item.id ? item : other)) };
}

/** "1 coin", "1,200 coins". */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}
