// Everything that the hero holds, in one shape.

import { describeHeld, passageOf } from '../../../../engine/arena/glossary.ts';
import type { Words } from '../../../../engine/effects/words.ts';
import * as crawler from '../../../crawler/view/public.ts';
import { assemble, describePart, type Part, partsIn } from '../../../spelltanks/rules/public.ts';
import * as spelltanks from '../../../spelltanks/view/public.ts';
import { withPenalty } from '../../../stillshot/rules/public.ts';
import * as stillshot from '../../../stillshot/view/public.ts';
import * as xenocore from '../../../xenocore/view/public.ts';
import { cardNamed, cardsIn } from '../../rules/build.ts';
import type { Content } from '../../rules/content-types.ts';
import type { Build, Card, State } from '../../rules/state.ts';
import { icons, pictureNamed } from '../art.ts';
import { type Way, waysOf } from './reach.ts';

export interface Holding {
  name: string;
  picture: string | undefined;
  words: Words;
  ways: Way[];
}

export function pictureOf(content: Content, card: Card): string | undefined {
  if (card.kind === 'upgrade') return xenocore.upgradePicture(content.xenocore, card.type);
  if (card.kind === 'ability') return stillshot.iconOf(card.type);
  if (card.kind === 'part') return spelltanks.iconOf(card.type);
  const { id, icon = id.slice(id.indexOf(':') + 1) } = card.type;
  return pictureNamed(id) ?? pictureNamed(icon) ?? icons.get('reward-relic');
}

/** The boomerang has all of the gun but its first projectile, and any other that is fired beside that. */
function waysOfPart({ row }: Build, part: Part): Way[] {
  const [first] = assemble(row).volley;
  const holds = (link: typeof first): boolean =>
    link !== undefined &&
    (link.spells.some((spell) => spell === part) ||
      link.payload.some((cast) => cast.projectile === part || holds(cast)));
  return holds(first) ? ['boomerang', 'gun'] : ['gun'];
}

function holdingOf(content: Content, build: Build, card: Card): Holding {
  const face = { name: card.type.name, picture: pictureOf(content, card) };
  if (card.kind === 'part')
    return {
      ...face,
      words: passageOf(describePart(content.spelltanks, card.type)),
      ways: waysOfPart(build, card.type),
    };
  const parts = card.kind === 'ability' ? withPenalty(card.type) : [card.type];
  const words = parts.flatMap((part) => [...passageOf(describeHeld(part, card.rank)), ' ']);
  return { ...face, words, ways: waysOf(content, card.type) };
}

/** Spare parts do nothing, and are left out. */
export function holdingsOf(content: Content, { build, walker }: State): Holding[] {
  const cards = cardsIn({ ...build, parts: partsIn(build.row) });
  const ids = walker.passives.map(({ id }) => id);
  const passives = [...new Set(ids)].map((id): Holding => {
    const copies = ids.filter((other) => other === id).length;
    const { name, sprite } = content.crawler.passives.get(id);
    const held = content.passives.get(id);
    return {
      name: copies > 1 ? `${name} ×${copies}` : name,
      picture: crawler.art.get(sprite),
      words: [...passageOf(describeHeld(held, 0)), ...(copies > 1 ? [' Each copy counts.'] : [])],
      ways: [...new Set([...waysOf(content, held), 'board' as const])],
    };
  });
  return [...cards.map((card) => holdingOf(content, build, card)), ...passives];
}

/** For the history and a replay's timeline. */
export function lookOf(content: Content, id: string) {
  const card = cardNamed(content, id, 0);
  const passive = content.crawler.passives.find(id);
  if (card) return { name: card.type.name, picture: pictureOf(content, card) };
  return passive && { name: passive.name, picture: crawler.art.get(passive.sprite) };
}
