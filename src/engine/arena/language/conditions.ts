import * as z from 'zod';
import { atRank, figureField, tagField } from '../../effects/amounts.ts';
import { type Condition, wordsFor } from '../../effects/vocabulary.ts';
import { figure, gives, listed, say, type Words } from '../../effects/words.ts';
import { isFoundUnder } from '../bodies.ts';
import { lengthField } from '../definitions.ts';
import { isWithin } from '../geometry.ts';
import type { Body, Cue } from '../state.ts';
import { anyTagged, lastingTagged, metres, nameOfTag } from '../wording.ts';

const { condition } = wordsFor<Cue>();

const tagListField = z.array(tagField).min(1).max(4);

function hasTag({ event }: Cue, tag: string): boolean {
  return event.tags.includes(tag);
}

function isUnderAll({ world }: Cue, body: Body | undefined, tags: string[]): boolean {
  return body !== undefined && tags.every((tag) => isFoundUnder(world, body, tag));
}

function healthPercent(body: Body | undefined): number {
  return body ? (100 * body.health) / body.maxHealth : Number.NaN;
}

/** A comparison of something in play with a number that may differ by rank. */
function threshold(
  about: string,
  holds: (cue: Cue, limit: number) => boolean,
  phrase: (limit: number) => Words,
) {
  return condition({
    schema: figureField(0, 1000).describe(about),
    test: (cue, limit) => holds(cue, atRank(limit, cue.rank)),
    describe: (limit, { rank }) => phrase(atRank(limit, rank)),
  });
}

function flag(about: string, read: (cue: Cue) => boolean, ifSo: string, ifNot: string) {
  return condition({
    schema: z.boolean().describe(about),
    test: (cue, wanted) => read(cue) === wanted,
    describe: (wanted) => [wanted ? ifSo : ifNot],
  });
}

export const conditions: Record<string, Condition<Cue>> = {
  tag: condition({
    schema: tagField.describe('What happened has this tag.'),
    test: hasTag,
    describe: (tag) => say`with ${anyTagged(tag)}`,
  }),
  of: condition({
    schema: tagField.describe('Like "tag", where only a status or a zone could have it.'),
    test: hasTag,
    describe: (tag) => say`of ${lastingTagged(tag)}`,
  }),
  unlessTag: condition({
    schema: tagField.describe('What happened lacks this tag.'),
    test: (cue, tag) => !hasTag(cue, tag),
    describe: (tag) => say`other than by ${nameOfTag(tag)}`,
  }),
  against: condition({
    schema: tagListField.describe(
      'The other party has a status, or touches a zone, with each of these tags.',
    ),
    test: (cue, tags) => isUnderAll(cue, cue.event.other, tags),
    describe: (tags) => say`against an enemy under ${listed(tags.map(lastingTagged))}`,
  }),
  under: condition({
    schema: tagListField.describe('The bearer has a status, or touches a zone, with each of these tags.'),
    test: (cue, tags) => isUnderAll(cue, cue.self, tags),
    describe: (tags) => say`while in ${listed(tags.map(lastingTagged))}`,
  }),
  nearerThan: condition({
    schema: lengthField.describe('It happened within this distance of the bearer.'),
    test: ({ self, event }, reach) => self !== undefined && isWithin(self, event, reach),
    describe: (reach) => say`within ${metres(reach)}`,
  }),
  furtherThan: condition({
    schema: lengthField.describe('It happened beyond this distance from the bearer.'),
    test: ({ self, event }, reach) => self !== undefined && !isWithin(self, event, reach),
    describe: (reach) => say`beyond ${metres(reach)}`,
  }),
  healthBelow: threshold(
    "The bearer's health is below this percentage.",
    ({ self }, limit) => healthPercent(self) < limit,
    (limit) => say`below ${figure(limit, '%')} health`,
  ),
  healthAbove: threshold(
    "The bearer's health is above this percentage.",
    ({ self }, limit) => healthPercent(self) > limit,
    (limit) => say`above ${figure(limit, '%')} health`,
  ),
  otherHealthBelow: threshold(
    "The other party's health is below this percentage.",
    ({ event }, limit) => healthPercent(event.other) < limit,
    (limit) => say`against an enemy below ${figure(limit, '%')} health`,
  ),
  otherHealthAbove: threshold(
    "The other party's health is above this percentage.",
    ({ event }, limit) => event.other !== undefined && healthPercent(event.other) > limit,
    (limit) => say`against an enemy above ${figure(limit, '%')} health`,
  ),
  energy: threshold(
    'The bearer has at least this much energy.',
    ({ self }, limit) => (self?.energy ?? 0) >= limit,
    (limit) => say`with ${figure(limit)} ${gives('energy', 'energy')} or more`,
  ),
  coins: threshold(
    'The hero has at least this many coins.',
    ({ world }, limit) => world.arena.coins >= limit,
    (limit) => say`with ${figure(limit)} ${'coins'} or more`,
  ),
  critical: flag(
    'The hit was critical.',
    ({ event }) => event.critical,
    'that is critical',
    'that is not critical',
  ),
  armoured: flag(
    'The other party has armour.',
    ({ event }) => (event.other?.armour ?? 0) > 0,
    'against armour',
    'against an enemy with no armour',
  ),
  boss: flag(
    'The other party is a boss.',
    ({ event }) => event.other?.type.boss ?? false,
    'against a boss',
    'that is no boss',
  ),
  still: flag(
    'The bearer is standing still.',
    ({ self }) => self?.wishX === 0 && self.wishY === 0 && !self.rush,
    'while standing still',
    'while moving',
  ),
};
