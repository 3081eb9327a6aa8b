// What a pack could add that no run would ever offer or set off.

import { ARENA_ADVICE, idleEffects } from '../../../engine/arena/idle.ts';
import { factsOfHolding } from '../../../engine/arena/prospects.ts';
import type { EntryProblem } from '../../../engine/content/problems.ts';
import { picturesAt, type Review } from '../../../engine/content/review.ts';
import type { Attack, Content } from './content-types.ts';
import { language } from './language.ts';
import { innateWith } from './offers.ts';
import { lastRoom } from './route.ts';

function* neverOffered({ abilities }: Content, attacks: readonly Attack[]): Generator<EntryProblem> {
  for (const { id, weight, notFor } of abilities.all) {
    const idle = (field: string, why: string) => ({
      kind: 'abilities',
      id,
      path: [field],
      message: `it is never offered: ${why}`,
    });
    if (weight === 0) yield idle('weight', 'its weight is 0');
    if (attacks.every(({ shot }) => notFor.some((tag) => shot.tags.includes(tag))))
      yield idle('notFor', 'this rules out every weapon');
  }
}

function* neverUnlocked(content: Content): Generator<EntryProblem> {
  const { most } = content.economy.classes;
  for (const kind of ['characters', 'attachments'] as const) {
    for (const { id, classLevel } of content[kind].all) {
      const message = `it is never unlocked: a class stops at level ${most}`;
      if (classLevel > most) yield { kind, id, path: ['classLevel'], message };
    }
  }
}

function* neverMet({ courses }: Content): Generator<EntryProblem> {
  const recruits = courses.all.flatMap((course) =>
    course.roster.map(({ type, fromRoom }) => ({ type, isMet: fromRoom < lastRoom(course) })),
  );
  const met = new Set(recruits.flatMap(({ type, isMet }) => (isMet ? type : [])));
  for (const { id } of new Set(recruits.flatMap(({ type }) => (met.has(type) ? [] : type))))
    yield {
      kind: 'enemies',
      id,
      path: ['appearsIn'],
      message: 'it is never met: its chapter has no fight from that room on',
    };
}

function* idleIn(content: Content): Generator<EntryProblem> {
  const attacks = content.items.all.flatMap(({ attack }) => attack ?? []);
  const innate = attacks.flatMap(innateWith);
  const bodies = content.characters.all.map(({ body }) => body);
  const held = content.holdables.all.filter(({ id }) => !content.bodies.find(id));
  const offeredGiven = factsOfHolding(content, innate, [...held, ...bodies]);
  yield* neverOffered(content, attacks);
  yield* neverUnlocked(content);
  yield* neverMet(content);
  yield* idleEffects(content, language.vocabulary, innate, [
    { kind: 'abilities', bearer: 'hero', types: content.abilities.all, offeredGiven },
    { kind: 'characters', bearer: 'hero', types: bodies },
    ...(['perks', 'attachments', 'classes', 'items', 'attributes'] as const).map((kind) => ({
      kind,
      bearer: 'hero' as const,
      types: content[kind].all,
    })),
  ]);
}

export const review: Review<Content> = {
  pictures: picturesAt(Object.keys(import.meta.glob('../art/**/*.svg'))),
  groups: { creatures: ['enemies', 'allies', 'characters'] },
  onlyIfNamed: {
    ...ARENA_ADVICE,
    shots: 'Name it in a weapon\'s "attack", or in a "fire" action',
    perks: 'Name it among the "bonuses" of an item, or in an attribute or a challenge',
  },
  lastIsPlayed: ['economies'],
  idleIn,
};
