// Whether something would do anything in a build, so that no idle card is offered.

import { factsOf, type Glossary, isLive } from '../effects/reach.ts';
import type { Words } from '../effects/words.ts';
import { describeHeld, glossaryOf } from './glossary.ts';
import type { ArenaContent, Cue } from './state.ts';
import type { Holdable } from './types.ts';

/** Describing is slow beside a tick, and what it gives depends on the content alone. */
const glossaries = new WeakMap<ArenaContent, Glossary>();
const sentencesByHoldable = new WeakMap<Holdable<Cue>, readonly Words[]>();

function sentencesOf(type: Holdable<Cue>): readonly Words[] {
  const sentences = sentencesByHoldable.get(type) ?? describeHeld(type, 0).sentences;
  sentencesByHoldable.set(type, sentences);
  return sentences;
}

/** All that a hero can bring about with these things. `innate` tells of what the game's controls do. */
export function factsOfHolding(
  content: ArenaContent,
  innate: Words,
  held: readonly Holdable<Cue>[],
): Set<string> {
  const glossary = glossaries.get(content) ?? glossaryOf(content);
  glossaries.set(content, glossary);
  return factsOf([innate, ...held.flatMap(sentencesOf)], glossary);
}

/** Whether every part of it has what it needs. */
export function worksGiven(facts: ReadonlySet<string>, type: Holdable<Cue>): boolean {
  return sentencesOf(type).every((sentence) => isLive(sentence, facts));
}
