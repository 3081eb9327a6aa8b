import * as z from 'zod';
import type { ItemType, WeaponType } from './content-schema.ts';
import type { Content } from './content-types.ts';

const amount = z.int().min(0);

const enemySchema = z.object({
  kind: z.literal('enemy'),
  id: z.string(),
  /** Both its health and its damage. Null for a dice that has not been hit. */
  value: amount.nullable(),
  /** Its value before any wound, which is what killing it scores. */
  worth: amount,
});
export type Enemy = z.infer<typeof enemySchema>;

export const carriedSchema = z.object({
  kind: z.enum(['weapon', 'potion', 'fireball', 'pouch']),
  id: z.string(),
  value: amount,
  /** The weapon bonus already in its value, so that dropping it and taking it again gains nothing. */
  boost: amount,
});
/** Something that takes a slot in the bag. */
export type Carried = z.infer<typeof carriedSchema>;

export const thingSchema = z.union([
  enemySchema,
  carriedSchema,
  z.object({ kind: z.literal('gold'), id: z.string(), value: amount }),
  z.object({ kind: z.literal('passive'), id: z.string() }),
  /** Its value is its danger. It locks the door, and only a game that has portals can close one. */
  z.object({ kind: z.literal('portal'), id: z.string(), value: amount }),
  z.object({ kind: z.literal('block') }),
  z.object({ kind: z.literal('door') }),
]);
/** What can be seen on a tile. */
export type Thing = z.infer<typeof thingSchema>;

export function isCarried(thing: Thing | null): thing is Carried {
  return thing !== null && 'boost' in thing;
}

export function typeOfCarried(content: Content, item: Pick<Carried, 'kind' | 'id'>): WeaponType | ItemType {
  return item.kind === 'weapon' ? content.weapons.get(item.id) : content.items.get(item.id);
}

/** The content entry behind a thing. A block and the door have none. */
export function entryOf(content: Content, thing: Thing): { name: string; sprite: string } | undefined {
  switch (thing.kind) {
    case 'block':
    case 'door':
      return undefined;
    case 'enemy':
      return content.enemies.get(thing.id);
    case 'portal':
      return content.portals.get(thing.id);
    case 'passive':
      return content.passives.get(thing.id);
    case 'gold':
      return content.items.get(thing.id);
    default:
      return typeOfCarried(content, thing);
  }
}

export function isWeapon(content: Content, thing: Thing | null, kind: WeaponType['kind']): boolean {
  return thing?.kind === 'weapon' && content.weapons.get(thing.id).kind === kind;
}
