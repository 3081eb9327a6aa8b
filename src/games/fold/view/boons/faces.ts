// How a boon is named, pictured and explained.

import { describeHeld, passageOf, termsIn } from '../../../../engine/arena/glossary.ts';
import type { StatusType } from '../../../../engine/arena/state.ts';
import type { Words } from '../../../../engine/effects/words.ts';
import type { Content } from '../../rules/content-types.ts';
import type { Build } from '../../rules/state.ts';
import { icons } from '../art.ts';
import { pictureOf } from '../build/holdings.ts';
import type { Boon } from './windfalls.ts';

/** The relic that gives it, and how that relic's card explains it. */
function sourceOf(content: Content, { relics }: Build, boon: StatusType) {
  return relics
    .flatMap((relic) => termsIn(content, describeHeld(relic, 0), 0).map((term) => ({ relic, term })))
    .find(({ term }) => term.type.id === boon.id);
}

export function boonWords(content: Content, build: Build, boon: StatusType): Words {
  const term = sourceOf(content, build, boon)?.term;
  return term ? passageOf(term) : [];
}

export function boonPicture(content: Content, build: Build, boon: StatusType): string | undefined {
  const giver = sourceOf(content, build, boon)?.relic;
  return giver ? pictureOf(content, { kind: 'relic', type: giver, rank: 0 }) : icons.get('reward-relic');
}

export function boonTitle({ type, stacks }: Boon): string {
  return stacks > 1 ? `${type.name} ×${stacks}` : type.name;
}
