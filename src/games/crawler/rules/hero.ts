import * as z from 'zod';
import { idSchema } from '../../../engine/content/fields.ts';
import type { Content } from './content.ts';
import type { PassiveType } from './content-schema.ts';
import { HERO_STATS, type Stat } from './language.ts';
import { statAmong } from './passives.ts';
import { type Carried, carriedSchema, isWeapon } from './things.ts';
import { BAG_SLOTS, PASSIVE_SLOTS, STARTING_HEALTH } from './tuning.ts';

const amount = z.int().min(0);

export const bagSlotSchema = amount.max(BAG_SLOTS - 1);
export const passiveSlotSchema = amount.max(PASSIVE_SLOTS - 1);

/** What the next attack uses: the best melee weapon held, nothing, or the weapon in one slot. */
export const gripSchema = z.union([z.enum(['best', 'hands']), bagSlotSchema]);
export type Grip = z.infer<typeof gripSchema>;

const harmSchema = z.union([
  z.object({ cause: z.enum(['attack', 'clash', 'arrow', 'reflection']), enemy: idSchema }),
  z.object({ cause: z.literal('mine') }),
]);
/** Where damage came from. */
export type Harm = z.infer<typeof harmSchema>;

export const tallySchema = z.object({ score: amount, kills: amount, damageTaken: amount, goldFound: amount });

/** The price is kept so that a passive which an update removes can be refunded. */
export const ownedPassiveSchema = z.object({ id: z.string(), paid: amount });

export const heroSchema = z.object({
  health: amount,
  gold: amount,
  bag: z.array(carriedSchema.nullable()).length(BAG_SLOTS),
  grip: gripSchema,
  passives: z.array(ownedPassiveSchema).max(PASSIVE_SLOTS).readonly(),
  tally: tallySchema,
  slainBy: harmSchema.nullable(),
  /** Added to the stats, for a hero who holds more than passives. It is replaced, and never changed. */
  bonuses: z.partialRecord(z.enum(HERO_STATS), z.int()).optional(),
});
export type Hero = z.infer<typeof heroSchema>;

export function newHero(): Hero {
  return {
    health: STARTING_HEALTH,
    gold: 0,
    bag: Array.from({ length: BAG_SLOTS }, () => null),
    grip: 'best',
    passives: [],
    tally: { score: 0, kills: 0, damageTaken: 0, goldFound: 0 },
    slainBy: null,
  };
}

export function copyHero(hero: Hero): Hero {
  const bag = hero.bag.map((item) => item && { ...item });
  return { ...hero, bag, tally: { ...hero.tally } };
}

/** One for each copy. */
export function passivesOf(content: Content, { passives }: Hero): PassiveType[] {
  return passives.map(({ id }) => content.passives.get(id));
}

/** Keyed by the list of passives, which is replaced and never changed, so an entry cannot go stale. */
const statsByPassives = new WeakMap<Hero['passives'], Map<Stat, number>>();

export function statOf(content: Content, hero: Hero, stat: Stat): number {
  let stats = statsByPassives.get(hero.passives);
  if (!stats) {
    const passives = passivesOf(content, hero);
    stats = new Map(HERO_STATS.map((each) => [each, statAmong(passives, each)]));
    statsByPassives.set(hero.passives, stats);
  }
  return (stats.get(stat) ?? 0) + (hero.bonuses?.[stat] ?? 0);
}

export function inSlot(hero: Hero, slot: number): Carried | null {
  return hero.bag[slot] ?? null;
}

/** The slot of the weapon that an attack would use now; undefined for bare hands. */
export function wieldedSlot(content: Content, hero: Hero): number | undefined {
  if (hero.grip === 'hands') return undefined;
  if (hero.grip !== 'best') return hero.grip;
  const values = hero.bag.map((item) => (item && isWeapon(content, item, 'melee') ? item.value : 0));
  const best = Math.max(...values);
  return best > 0 ? values.indexOf(best) : undefined;
}

export function wieldedWeapon(content: Content, hero: Hero): Carried | null {
  const slot = wieldedSlot(content, hero);
  return slot === undefined ? null : inSlot(hero, slot);
}

export function emptySlot(hero: Hero, slot: number): void {
  hero.bag[slot] = null;
  if (hero.grip === slot) hero.grip = 'best';
}

/** What a weapon on the floor would be worth in the hero's hands. */
export function asPickedUp(content: Content, hero: Hero, item: Carried): Carried {
  if (item.kind !== 'weapon') return item;
  const boost = Math.max(item.boost, statOf(content, hero, 'weaponBonus'));
  return { kind: item.kind, id: item.id, value: item.value + boost - item.boost, boost };
}

export function healingOf(content: Content, hero: Hero, potion: Carried): number {
  return potion.value + statOf(content, hero, 'potionBonus');
}
