// The cards and wares on offer. They depend on the seed, the room and the build, and on nothing else.

import { lastingFact } from '../../../engine/arena/wording.ts';
import { sum } from '../../../engine/core/maths.ts';
import { openStream, pickWeighted, type Stream, takeOne } from '../../../engine/core/random.ts';
import { type Build, factsOfBuild, replacedBy, wouldServe } from './build.ts';
import type { Element } from './content-schema.ts';
import type { Card, Content, Upgrade } from './content-types.ts';
import { placeOf } from './route.ts';
import type { Journey, Ware } from './state.ts';
import { CARDS_OFFERED } from './tuning.ts';

type Run = Pick<Journey, 'seed' | 'room' | 'reward' | 'build' | 'elements' | 'hardships'>;

/** With no element, the boomerang's. */
function upgradesOf(content: Content, build: Build, element: Element | undefined): Upgrade[] {
  const belongs = ({ elements }: Upgrade) =>
    element ? elements.includes(element.id) : elements.length === 0;
  return content.upgrades.all.filter((upgrade) => belongs(upgrade) && wouldServe(content, build, upgrade));
}

/** Until a build has an element's own effect, the first card dealt is one that brings it. */
function openers(content: Content, build: Build, element: Element | undefined, pool: Upgrade[]): Upgrade[] {
  if (!element) return [];
  const brings = (upgrades: Upgrade[]) => factsOfBuild(content, upgrades).has(lastingFact(element.tag));
  return brings(build.map(({ type }) => type)) ? [] : pool.filter((upgrade) => brings([upgrade]));
}

interface Deal {
  element: Element | undefined;
  pool: Upgrade[];
  count: number;
  rarityWeights: number[];
}

function deal(
  content: Content,
  build: Build,
  stream: Stream,
  { element, pool, count, rarityWeights }: Deal,
): Card[] {
  const cards: Card[] = [];
  const weightOf = ({ elements }: Upgrade) => (elements.length > 1 ? content.day.duoWeight : 1);
  while (cards.length < Math.min(count, pool.length)) {
    const left = pool.filter((upgrade) => !cards.some(({ type }) => type === upgrade));
    // One replacement in a hand is a choice. More would force the player to give something up.
    const hasReplacement = cards.some(({ type }) => replacedBy(build, type));
    const favoured =
      cards.length === 0
        ? openers(content, build, element, left)
        : left.filter((upgrade) => !hasReplacement || !replacedBy(build, upgrade));
    const type = pickWeighted(stream, favoured.length > 0 ? favoured : left, weightOf);
    cards.push({
      type,
      rank: pickWeighted(stream, [...rarityWeights.keys()], (rank) => rarityWeights[rank] ?? 0),
    });
  }
  return cards;
}

/** Cards of one element or, with none, for the boomerang. */
export function dealCards(
  content: Content,
  build: Build,
  stream: Stream,
  wanted: Omit<Deal, 'pool'>,
): Card[] {
  return deal(content, build, stream, { ...wanted, pool: upgradesOf(content, build, wanted.element) });
}

/** For a room whose reward is an upgrade. There are fewer than usual only if no more would serve. */
export function cardsOf(content: Content, { seed, room, reward, build, hardships }: Run): Card[] {
  const element = reward.kind === 'element' ? content.elements.get(reward.element) : undefined;
  const { day } = content;
  return dealCards(content, build, openStream(seed, 'cards', room), {
    element,
    count: Math.max(1, CARDS_OFFERED - sum(hardships, ({ fewerCards }) => fewerCards)),
    rarityWeights: placeOf(content, room).use === 'boss' ? day.bossRarityWeights : day.rarityWeights,
  });
}

/** Boomerang upgrades, upgrades of only the elements that the run did not draw, and health. */
export function waresOf(content: Content, { seed, room, build, elements, hardships }: Run): Ware[] {
  const { shop, rarityWeights } = content.day;
  const stream = openStream(seed, 'shop', room);
  const markUp = 1 + sum(hardships, ({ pricePercent }) => pricePercent) / 100;
  const ware = (card: Card | null, base: number): Ware => {
    const price = (base + (card?.rank ?? 0) * shop.pricePerRarity) * markUp;
    return {
      card,
      price: Math.round((price * placeOf(content, room).region.pricePercent) / 100),
      sold: false,
    };
  };

  const boomerang = dealCards(content, build, stream, {
    element: undefined,
    count: shop.boomerang,
    rarityWeights,
  });
  const undrawn = content.elements.all.filter((element) => !elements.includes(element));
  const elemental: Card[] = [];
  const isStockable = (upgrade: Upgrade) =>
    !elements.some(({ id }) => upgrade.elements.includes(id)) &&
    !elemental.some(({ type }) => type === upgrade);
  while (elemental.length < shop.elemental && undrawn.length > 0) {
    const element = takeOne(stream, undrawn);
    const stockable = upgradesOf(content, build, element).filter(isStockable);
    elemental.push(...deal(content, build, stream, { element, pool: stockable, count: 1, rarityWeights }));
  }
  return [
    ...elemental.map((card) => ware(card, shop.elementalPrice)),
    ...boomerang.map((card) => ware(card, shop.boomerangPrice)),
    ware(null, shop.healthPrice),
  ];
}
