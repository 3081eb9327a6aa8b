// What an expert does in the menus between runs. Each step is one of the menus' own deeds.

import { least } from '../../../engine/core/maths.ts';
import { campOf, chooseCharacter, outfitOf, withFinds } from '../rules/camp/camp.ts';
import { attach, attachmentsFor, movePoint } from '../rules/camp/customising.ts';
import type { Deed } from '../rules/camp/deed.ts';
import {
  equip,
  equippedIn,
  equippedItems,
  knownItems,
  slotOf,
  sorted,
  upgrade,
} from '../rules/camp/inventory.ts';
import { mergeAll } from '../rules/camp/merging.ts';
import { type Camp, EMPTY_PROFILE, type Item } from '../rules/camp/profile-format.ts';
import type { Content, HeroClass } from '../rules/content-types.ts';
import { heroIn, kitOf } from '../rules/gear/hero.ts';
import type { Outfit } from '../rules/gear/outfit.ts';
import { attributesOf } from '../rules/gear/pieces.ts';
import { BONUS_POINTS, POINTS_OF_AN_ITEM, RARITY_COUNT, SLOTS, type Slot } from '../rules/tuning.ts';
import { strengthOf } from './appraisal.ts';

/** Points are weighed in these numbers at once, so that a bonus is seen from afar. */
const POINT_STRIDES = [1, BONUS_POINTS, POINTS_OF_AN_ITEM];

function strengthIn(content: Content, camp: Camp): number {
  const hero = heroIn(content, outfitOf(content, camp));
  return strengthOf(content, hero, kitOf(hero, []));
}

/** Of equals, the camp as it is. */
function bestOf(content: Content, camp: Camp, deeds: readonly Deed[]): Camp {
  const camps = [camp, ...deeds.flatMap((deed) => deed.camp ?? [])];
  return least(camps, (after) => -strengthIn(content, after)) ?? camp;
}

/** Does it so many times, or until it is refused. */
function repeated(camp: Camp, deed: (camp: Camp) => Deed, most = Number.POSITIVE_INFINITY) {
  let outcome = { camp, times: 0 };
  for (let next = deed(camp).camp; next && outcome.times < most; next = deed(next).camp)
    outcome = { camp: next, times: outcome.times + 1 };
  return outcome;
}

/** Takes whichever offer adds most strength for its price, until there are none. */
function spend(
  content: Content,
  start: Camp,
  offersIn: (camp: Camp) => { camp: Camp; price: number }[],
): Camp {
  let camp = start;
  for (;;) {
    const before = strengthIn(content, camp);
    const best = least(offersIn(camp), (offer) => (before - strengthIn(content, offer.camp)) / offer.price);
    if (!best) return camp;
    camp = best.camp;
  }
}

function withPointsSpent(content: Content, start: Camp, item: Item): Camp {
  const attributes = attributesOf(content, slotOf(content, item));
  const bare = attributes.reduce(
    (camp, attribute) => repeated(camp, (now) => movePoint(content, now, item.id, attribute, -1)).camp,
    start,
  );
  return spend(content, bare, (camp) =>
    attributes
      .flatMap((attribute) =>
        POINT_STRIDES.map((points) =>
          repeated(camp, (now) => movePoint(content, now, item.id, attribute, 1), points),
        ),
      )
      .flatMap(({ camp: after, times }) => (times > 0 ? { camp: after, price: times } : [])),
  );
}

function customised(content: Content, camp: Camp, item: Item): Camp {
  const attachments = [undefined, ...attachmentsFor(content, item)];
  const fitted = bestOf(
    content,
    camp,
    attachments.map((attachment) => attach(content, camp, item.id, attachment)),
  );
  return withPointsSpent(content, fitted, item);
}

/** The rarest of each kind is tried on, customised and at the level that the purse could bring it to. */
function withBestIn(content: Content, camp: Camp, slot: Slot): Camp {
  const owned = sorted(content, knownItems(content, camp), 'rarity').filter(
    (item) => slotOf(content, item) === slot,
  );
  const rarest = owned.filter((item) => owned.find(({ type }) => type === item.type) === item);
  const fittings = [...new Set([equippedIn(content, camp, slot) ?? [], rarest].flat())].map((item) => {
    const worn = customised(content, equip(content, camp, item.id).camp ?? camp, item);
    return { worn, upgraded: repeated(worn, (now) => upgrade(content, now, item.id)).camp };
  });
  return least(fittings, ({ upgraded }) => -strengthIn(content, upgraded))?.worn ?? camp;
}

function withCoinsSpent(content: Content, start: Camp): Camp {
  return spend(content, start, (camp) =>
    equippedItems(content, camp)
      .flatMap(({ id }) => upgrade(content, camp, id).camp ?? [])
      .map((after) => ({ camp: after, price: camp.coins - after.coins })),
  );
}

/** Merges, picks a character, dresses them, and spends every point and all the coins that it can. */
export function outfitted(content: Content, camp: Camp): Camp {
  const merged = mergeAll(content, camp).camp ?? camp;
  const { characters } = content.classes.get(camp.class);
  const led = bestOf(
    content,
    merged,
    characters.map((character) => chooseCharacter(content, merged, character)),
  );
  return withCoinsSpent(
    content,
    SLOTS.reduce((dressed, slot) => withBestIn(content, dressed, slot), led),
  );
}

/** Legendary items at their highest level, on a class at level 1. */
export function bestGearOf(content: Content, heroClass: HeroClass): Outfit {
  const finds = heroClass.items.map((type) => ({ type, rarity: RARITY_COUNT - 1 }));
  const camp = withFinds(campOf(EMPTY_PROFILE, heroClass), finds);
  return outfitOf(content, outfitted(content, { ...camp, coins: Number.MAX_SAFE_INTEGER }));
}
