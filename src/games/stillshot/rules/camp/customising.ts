// An item's points and its attachment. Both are free to change.

import { sum } from '../../../../engine/core/maths.ts';
import type { Armoury, Attachment, Attribute } from '../content-types.ts';
import { pointsOf, rarityOf } from '../gear/pieces.ts';
import { ATTRIBUTES_OF_A_SLOT, POINTS_OF_AN_ITEM } from '../tuning.ts';
import { lockOn } from './camp.ts';
import { counted, type Deed, GONE, withItem } from './deed.ts';
import { itemWithId, slotOf } from './inventory.ts';
import type { Camp, Item } from './profile-format.ts';

export function pointsLeft(content: Armoury, item: Item): number {
  return POINTS_OF_AN_ITEM - sum([...pointsOf(content, item).values()], (points) => points);
}

/** Fewer than all of them, if its rarity's cap on each attribute leaves no room for the rest. */
export function spendablePoints(content: Armoury, { rarity }: Item): number {
  return Math.min(POINTS_OF_AN_ITEM, rarityOf(content, rarity).pointCap * ATTRIBUTES_OF_A_SLOT);
}

/** Those of the points left that there is room for. */
export function pointsToSpend(content: Armoury, item: Item): number {
  return pointsLeft(content, item) - (POINTS_OF_AN_ITEM - spendablePoints(content, item));
}

/** What must be done before the item can have so many points in the attribute. With nothing, it can now. */
export function stepsToPoint(content: Armoury, item: Item, attribute: Attribute, point: number): string[] {
  const steps: string[] = [];
  const { name, pointCap } = rarityOf(content, item.rarity);
  if (point > pointCap) {
    const enough = content.rarities.find((rarity) => rarity.pointCap >= point);
    const way = enough ? ` Merge this one up to ${enough.name} for point ${point}.` : '';
    steps.push(`${name} items hold ${counted(pointCap, 'point')} in one attribute.${way}`);
  }
  const lacking = point - (pointsOf(content, item).get(attribute) ?? 0) - pointsLeft(content, item);
  if (lacking > 0)
    steps.push(
      `An item has ${POINTS_OF_AN_ITEM} points. Take ${counted(lacking, 'point')} from its other attributes.`,
    );
  return steps;
}

/** The item with so many points in the attribute, whether or not that is allowed. */
export function withPoints(content: Armoury, item: Item, attribute: Attribute, points: number): Item {
  const spread = [...pointsOf(content, item).set(attribute, points)].filter(([, held]) => held > 0);
  return { ...item, points: Object.fromEntries(spread.map(([{ id }, held]) => [id, held])) };
}

export function movePoint(content: Armoury, camp: Camp, id: number, attribute: Attribute, by: 1 | -1): Deed {
  const item = itemWithId(content, camp, id);
  if (!item) return GONE;
  const held = pointsOf(content, item).get(attribute);
  if (held === undefined) return { refusal: `Only the ${attribute.slot} has ${attribute.name}.` };
  if (held + by < 0) return { refusal: `${attribute.name} has no points to take back.` };
  if (held + by > POINTS_OF_AN_ITEM)
    return { refusal: `${attribute.name} has all ${POINTS_OF_AN_ITEM} points.` };
  const [refusal] = stepsToPoint(content, item, attribute, held + by);
  return refusal ? { refusal } : { camp: withItem(camp, withPoints(content, item, attribute, held + by)) };
}

export function attachmentsFor(content: Armoury, item: Item): Attachment[] {
  return content.attachments.all.filter(({ slot }) => slot === slotOf(content, item));
}

/** With none, the item's attachment is taken off. */
export function attach(content: Armoury, camp: Camp, id: number, attachment: Attachment | undefined): Deed {
  const item = itemWithId(content, camp, id);
  if (!item) return GONE;
  if (attachment && attachment.slot !== slotOf(content, item))
    return { refusal: `${attachment.name} fits only the ${attachment.slot}.` };
  const refusal = attachment && lockOn(content, camp, attachment);
  return refusal ? { refusal } : { camp: withItem(camp, { ...item, attachment: attachment?.id ?? null }) };
}
