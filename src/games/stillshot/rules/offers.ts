// What a level-up and the angel offer. An offer depends on the seed, its place in the run and the build alone.

import { factsOfHolding, worksGiven } from '../../../engine/arena/prospects.ts';
import type { Cue } from '../../../engine/arena/state.ts';
import type { Holdable } from '../../../engine/arena/types.ts';
import { giving } from '../../../engine/arena/wording.ts';
import { openStream, pickWeighted, type Stream } from '../../../engine/core/random.ts';
import { entry, type Words } from '../../../engine/effects/words.ts';
import type { Ability, Attack, Card, Content } from './content-types.ts';
import { heroIn } from './gear/hero.ts';
import type { Journey } from './state.ts';
import { CARDS_IN_AN_OFFER } from './tuning.ts';

type Run = Pick<Journey, 'seed' | 'outfit' | 'build'>;

/** The ability as it would be if it were taken now. */
export function nextCard(build: readonly Card[], type: Ability): Card {
  return { type, rank: (build.find((card) => card.type === type)?.rank ?? -1) + 1 };
}

export function withCard(build: readonly Card[], card: Card): readonly Card[] {
  const isHeld = build.some(({ type }) => type === card.type);
  return isHeld ? build.map((held) => (held.type === card.type ? card : held)) : [...build, card];
}

/** What any hero with this weapon brings about: its shots, and the picking up of coins and hearts. */
export function innateWith({ shot }: Pick<Attack, 'shot'>): Words {
  return [...entry('shots', shot.id), ...giving(['coin', 'health'])];
}

export function usableCards(content: Content, { outfit, build }: Omit<Run, 'seed'>): Card[] {
  return cardsSuiting(content, heroIn(content, outfit), build);
}

/** Those that can be taken again, suit the weapon, and would work in every part. */
export function cardsSuiting(
  content: Content,
  { attack, perks }: { attack: Pick<Attack, 'shot'>; perks: readonly Holdable<Cue>[] },
  build: readonly Card[],
): Card[] {
  const innate = innateWith(attack);
  const held = [...perks, ...build.map(({ type }) => type)];
  const facts = factsOfHolding(content, innate, held);
  // An ability may supply what another part of it needs, but working that out is slow, and seldom called for.
  const works = (type: Ability) =>
    worksGiven(facts, type) || worksGiven(factsOfHolding(content, innate, [...held, type]), type);
  return content.abilities.all
    .map((type) => nextCard(build, type))
    .filter(
      ({ type, rank }) =>
        type.weight > 0 && rank < type.most && !type.notFor.some((tag) => attack.shot.tags.includes(tag)),
    )
    .filter(({ type }) => works(type));
}

export function deal(stream: Stream, cards: Card[], count: number): Card[] {
  const dealt: Card[] = [];
  while (dealt.length < Math.min(count, cards.length)) {
    const left = cards.filter((card) => !dealt.includes(card));
    dealt.push(pickWeighted(stream, left, ({ type }) => type.weight));
  }
  return dealt;
}

export function cardsForLevel(content: Content, run: Run, level: number): Card[] {
  const cards = usableCards(content, run).filter(({ type }) => type.family !== 'blessing');
  return deal(openStream(run.seed, 'level', level), cards, CARDS_IN_AN_OFFER);
}

/** One, unless the hero has every blessing in full. */
export function blessingsIn(content: Content, run: Run, room: number): Card[] {
  const cards = usableCards(content, run).filter(({ type }) => type.family === 'blessing');
  return deal(openStream(run.seed, 'angel', room), cards, 1);
}
