// Three alike make one of the next rarity. The first is kept, and the other two are used up.

import { sum } from '../../../../engine/core/maths.ts';
import { groupedBy } from '../../../../engine/effects/traits.ts';
import type { Armoury } from '../content-types.ts';
import { rarityOf } from '../gear/pieces.ts';
import { ITEMS_IN_A_MERGE, RARITY_COUNT } from '../tuning.ts';
import { type Deed, GONE } from './deed.ts';
import { isEquipped, itemWithId, knownItems, sorted } from './inventory.ts';
import type { Camp, Item } from './profile-format.ts';

const USED_UP = ITEMS_IN_A_MERGE - 1;
const TOP_RARITY = RARITY_COUNT - 1;

export interface Merge {
  /** The first item, as it will be. */
  result: Item;
  consumed: Item[];
  refund: number;
}

function canBeUsedUp(camp: Camp, item: Item): boolean {
  return !item.locked && !isEquipped(camp, item);
}

function kindOf(content: Armoury, { type, rarity }: Item): string {
  return `${content.items.get(type).id} ${rarity}`;
}

/** Why an item cannot join those picked so far, if it cannot. */
export function barTo(content: Armoury, camp: Camp, picked: readonly Item[], item: Item): string | undefined {
  const [first] = picked;
  if (item.rarity === TOP_RARITY) return `${rarityOf(content, item.rarity).name} is the highest rarity.`;
  if (!first) return undefined;
  if (picked.some(({ id }) => id === item.id)) return 'That item is in the merge already.';
  if (picked.length >= ITEMS_IN_A_MERGE) return 'All three slots are full.';
  if (kindOf(content, item) !== kindOf(content, first))
    return `Only another ${rarityOf(content, first.rarity).name} ${content.items.get(first.type).name} matches.`;
  if (isEquipped(camp, item))
    return 'An equipped item is never used up. Pick it first, and it is the one that rises.';
  if (item.locked) return 'A locked item is never used up. Pick it first, or unlock it.';
  return undefined;
}

export function mergeOf(first: Item, consumed: Item[]): Merge {
  return {
    result: { ...first, rarity: first.rarity + 1 },
    consumed,
    refund: sum(consumed, ({ spent }) => spent),
  };
}

function after(camp: Camp, merges: readonly Merge[]): Camp {
  const results = new Map(merges.map(({ result }) => [result.id, result]));
  const consumed = new Set(merges.flatMap((merged) => merged.consumed.map(({ id }) => id)));
  return {
    ...camp,
    items: camp.items.filter(({ id }) => !consumed.has(id)).map((item) => results.get(item.id) ?? item),
    coins: camp.coins + sum(merges, ({ refund }) => refund),
  };
}

export function merge(content: Armoury, camp: Camp, ids: readonly number[]): Deed {
  const picked: Item[] = [];
  for (const id of ids) {
    const item = itemWithId(content, camp, id);
    if (!item) return GONE;
    const refusal = barTo(content, camp, picked, item);
    if (refusal) return { refusal };
    picked.push(item);
  }
  const [first, ...consumed] = picked;
  if (!first || consumed.length < USED_UP)
    return { refusal: 'A merge takes three of the same item and rarity.' };
  return { camp: after(camp, [mergeOf(first, consumed)]) };
}

/** The highest level is kept first and the lowest used up first. Of equals, the equipped or locked one is kept. */
function mergesAmong(camp: Camp, alike: readonly Item[]): Merge[] {
  const claim = (item: Item) => 2 * Number(isEquipped(camp, item)) + Number(item.locked);
  const ranked = alike.toSorted((a, b) => b.level - a.level || claim(b) - claim(a) || a.id - b.id);
  const spares = ranked.filter((item) => canBeUsedUp(camp, item));
  const merges: Merge[] = [];
  for (const first of ranked) {
    const isSpare = spares[0] === first;
    if (!isSpare && canBeUsedUp(camp, first)) continue;
    if (spares.length - Number(isSpare) < USED_UP) continue;
    if (isSpare) spares.shift();
    merges.push(mergeOf(first, spares.splice(-USED_UP)));
  }
  return merges;
}

/** The merges that can be made now, of items as they are. */
export function readyMerges(content: Armoury, camp: Camp): Merge[] {
  const items = knownItems(content, camp).filter(({ rarity }) => rarity < TOP_RARITY);
  const kinds = groupedBy(items, (item) => [kindOf(content, item)]);
  return [...kinds.values()].flatMap((alike) => mergesAmong(camp, alike));
}

/** Every merge that can be made, from common up, so that one's result may go into a later one. */
export function planMergeAll(content: Armoury, camp: Camp): { merges: Merge[]; camp: Camp } {
  const plan = { merges: [] as Merge[], camp };
  for (let rarity = 1; rarity <= TOP_RARITY; rarity++) {
    const merges = readyMerges(content, plan.camp).filter(({ result }) => result.rarity === rarity);
    plan.merges.push(...merges);
    plan.camp = after(plan.camp, merges);
  }
  return plan;
}

/** What is left after some merges, by kind, from the highest rarity down. A result that is used up later is not. */
export function yieldOf(content: Armoury, merges: readonly Merge[]): Item[][] {
  const left = new Map(merges.map(({ result }) => [result.id, result]));
  for (const { id } of merges.flatMap(({ consumed }) => consumed)) left.delete(id);
  const items = sorted(content, [...left.values()], 'rarity');
  return [...groupedBy(items, (item) => [kindOf(content, item)]).values()];
}

export function mergeAll(content: Armoury, camp: Camp): Deed {
  const plan = planMergeAll(content, camp);
  if (plan.merges.length > 0) return { camp: plan.camp };
  return { refusal: 'Nothing can be merged yet. It takes three of the same item and rarity.' };
}

/** Every item, equipped ones too, with those of a kind that can be merged now ahead of the rest. */
export function mergeList(content: Armoury, camp: Camp): { mergeable: Item[]; others: Item[] } {
  const ready = new Set(
    readyMerges(content, camp).flatMap(({ consumed }) => consumed.map((item) => kindOf(content, item))),
  );
  const items = sorted(content, knownItems(content, camp), 'rarity');
  const isReady = (item: Item) => ready.has(kindOf(content, item));
  return { mergeable: items.filter(isReady), others: items.filter((item) => !isReady(item)) };
}
