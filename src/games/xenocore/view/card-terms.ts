// Which terms a card explains beneath its own text.

import {
  type Described,
  describeEntry,
  describeHeld,
  passageOf,
  termsIn,
} from '../../../engine/arena/glossary.ts';
import type { Build } from '../rules/build.ts';
import type { Element } from '../rules/content-schema.ts';
import type { Card, Content } from '../rules/content-types.ts';
import { lexiconFor } from './words.ts';

/** Beyond these levels of names, only the elements' own effects are explained. */
const LEVELS_EXPLAINED = 2;
/** About what a card holds on a phone without scrolling. */
const ROOM_LETTERS = 260;

function textOf(content: Content, described: Described): string {
  const { nameOf } = lexiconFor(content);
  return passageOf(described)
    .map((piece) => {
      if (typeof piece === 'string') return piece;
      return piece.kind === 'entry' ? nameOf(piece.list, piece.id) : piece.text;
    })
    .join('');
}

export function lettersIn(content: Content, passages: readonly Described[]): number {
  return passages.map((passage) => textOf(content, passage)).join('').length;
}

/** The status or the zone that shares an element's id. */
function effectOf(content: Content, { id }: Element): Described[] {
  const list = (['statuses', 'zones'] as const).find((kind) => content[kind].find(id));
  return list ? [describeEntry(content, list, id, 0)] : [];
}

/** What a card makes, and what that makes in turn, nearest first. */
function termsMadeBy(content: Content, { type, rank }: Card): Described[] {
  const found = new Map<Described['type'], Described>();
  const explained: Described[] = [];
  let level = [describeHeld(type, rank)];
  for (let depth = 1; level.length > 0; depth++) {
    const named = level.flatMap((described) => termsIn(content, described, rank));
    level = [];
    for (const term of named) {
      if (found.has(term.type)) continue;
      found.set(term.type, term);
      level.push(term);
      if (depth <= LEVELS_EXPLAINED || content.elements.find(term.type.id)) explained.push(term);
    }
  }
  return explained;
}

/** Each term once, with the numbers of the rarest card that makes it. */
export function termsOfBuild(content: Content, build: Build): Described[] {
  const terms = [...build].sort((a, b) => a.rank - b.rank).flatMap((card) => termsMadeBy(content, card));
  return [...new Map(terms.map((term) => [term.type, term])).values()];
}

/** A crowded card leaves out an element's own effect if the build has it already, unless the card itself makes it. */
export function termsOfCard(content: Content, card: Card, build: Build): Described[] {
  const described = describeHeld(card.type, card.rank);
  const made = termsMadeBy(content, card);
  const held = termsOfBuild(content, build);
  const among = (terms: Described[], { type }: Described) => terms.find((term) => term.type === type);

  const text = [described, ...made].map((passage) => textOf(content, passage)).join(' ');
  const keywords = lexiconFor(content)
    .split(text)
    .map((part) => part.text);
  const onlyMentioned = content.elements.all
    .filter(({ name }) => keywords.includes(name))
    .flatMap((element) => effectOf(content, element))
    .filter((effect) => !among(made, effect))
    .map((effect) => among(held, effect) ?? effect);

  const terms = [...made, ...onlyMentioned];
  if (lettersIn(content, [described, ...terms]) <= ROOM_LETTERS) return terms;
  const direct = termsIn(content, described, card.rank);
  return terms.filter(
    (term) => among(direct, term) || !(content.elements.find(term.type.id) && among(held, term)),
  );
}
