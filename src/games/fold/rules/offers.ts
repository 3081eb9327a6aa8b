// The cards and wares on offer. They depend on the seed, the place and the build, and on nothing else.

import { openStream, pickOne, pickWeighted, type Stream, takeOne } from '../../../engine/core/random.ts';
import type { Tile } from '../../crawler/rules/public.ts';
import { type Part, partsIn } from '../../spelltanks/rules/public.ts';
import * as stillshot from '../../stillshot/rules/public.ts';
import * as xenocore from '../../xenocore/rules/public.ts';
import type { Content, Prize } from './content-types.ts';
import { floorOf } from './floors.ts';
import type { Build, Card, Journey, Ware } from './state.ts';
import { CARDS_OFFERED } from './tuning.ts';

type Run = Pick<Journey, 'seed' | 'floor' | 'build'>;

interface Deal {
  content: Content;
  build: Build;
  stream: Stream;
  count: number;
}

function upgrades(
  { content, build, stream, count }: Deal,
  element: xenocore.Element | undefined,
  rarityWeights: number[],
): Card[] {
  const cards = xenocore.dealCards(content.xenocore, build.upgrades, stream, {
    element,
    count,
    rarityWeights,
  });
  return cards.map((card) => ({ kind: 'upgrade', ...card }));
}

function abilities({ content, build, stream, count }: Deal): Card[] {
  const perks = [content.hero, ...build.relics, ...build.upgrades.map(({ type }) => type)];
  const suiting = stillshot.cardsSuiting(content.stillshot, { attack: build.row[0], perks }, build.abilities);
  const cards = suiting.filter(({ type }) => type.family !== 'blessing');
  return stillshot.deal(stream, cards, count).map((card) => ({ kind: 'ability', ...card }));
}

function parts({ content, build, stream, count }: Deal, kind: Part['kind']): Card[] {
  const inGun = partsIn(build.row);
  const left = content.spelltanks.parts.all.filter((part) => part.kind === kind && !inGun.includes(part));
  return Array.from({ length: Math.min(count, left.length) }, () => ({
    kind: 'part',
    type: takeOne(stream, left),
    rank: 0,
  }));
}

function relics({ content, build, stream, count }: Deal): Card[] {
  const left = content.relics.all.filter((relic) => relic.weight > 0 && !build.relics.includes(relic));
  return Array.from({ length: Math.min(count, left.length) }, () => {
    const type = pickWeighted(stream, left, ({ weight }) => weight);
    left.splice(left.indexOf(type), 1);
    return { kind: 'relic', type, rank: 0 };
  });
}

/** There are fewer than usual only if no more would serve. */
export function cardsOfPortal(
  content: Content,
  { seed, floor, build }: Run,
  tile: Tile,
  prize: Prize,
): Card[] {
  const deal = { content, build, stream: openStream(seed, 'cards', floor, tile), count: CARDS_OFFERED };
  if (prize.way === 'rift') return upgrades(deal, prize.element, content.fold.rarityWeights);
  if (prize.way === 'circle') return parts(deal, prize.part);
  return prize.way === 'gauntlet' ? abilities(deal) : relics(deal);
}

/** An upgrade, a spell and an ability. */
function oneOfEach(content: Content, { seed, floor, build }: Run, purpose: string, rarityWeights: number[]) {
  const deal = { content, build, stream: openStream(seed, purpose, floor), count: 1 };
  const element = pickOne(deal.stream, xenocore.drawElements(content.xenocore, seed));
  return {
    deal,
    cards: [...upgrades(deal, element, rarityWeights), ...parts(deal, 'spell'), ...abilities(deal)],
  };
}

export function cardsOfBoss(content: Content, run: Run): Card[] {
  return oneOfEach(content, run, 'spoils', content.fold.bossRarityWeights).cards;
}

export function waresOf(content: Content, run: Run): Ware[] {
  const { prices, rarityWeights } = content.fold;
  const { deal, cards } = oneOfEach(content, run, 'shop', rarityWeights);
  return [...cards, ...relics(deal), null].map((card) => ({
    card,
    price: Math.round((prices[card?.kind ?? 'healing'] * floorOf(content, run).pricePercent) / 100),
    sold: false,
  }));
}
