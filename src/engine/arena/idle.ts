// Effects that can never act, for the warnings of a pack's check.

import { anyOf, didYouMean, type EntryProblem, type Problem } from '../content/problems.ts';
import { describeTraits } from '../effects/describe.ts';
import { PULSE } from '../effects/language.ts';
import { factsOf } from '../effects/reach.ts';
import type { Rule, Traits } from '../effects/traits.ts';
import type { Vocabulary } from '../effects/vocabulary.ts';
import { entry, type Words } from '../effects/words.ts';
import { PICKUP_KINDS } from './events.ts';
import { describeHeld, glossaryOf } from './glossary.ts';
import { shotVerbs } from './language/shot-verbs.ts';
import { triggers } from './language/triggers.ts';
import type { ArenaContent, BodyType, Cue } from './state.ts';
import type { Effective, Holdable } from './types.ts';
import { giving, lastingFact } from './wording.ts';

type Bearer = 'hero' | 'ally' | 'enemy' | 'status' | 'zone' | 'shot';

/** Entries of one kind, and what their rules end up on. */
export interface Bearers {
  kind: string;
  bearer: Bearer;
  types: readonly (Effective<Cue> & Partial<Pick<Holdable<Cue>, 'operations'> & Pick<BodyType, 'phases'>>)[];
  /** For cards, which are offered only to a build that they would work in: all that any build can bring about. */
  offeredGiven?: ReadonlySet<string>;
}

const FOR_THE_HERO = ['foeAttack', 'slam', 'collect', 'roomStart', 'wave', 'clear'];

/** A game's own triggers are all raised on the hero. */
function triggersHeardBy(bearer: Bearer, vocabulary: Vocabulary<Cue>): string[] {
  if (bearer === 'zone') return ['start', PULSE, 'end'];
  if (bearer === 'shot') return ['start', PULSE, 'hit', 'kill', 'bounce', 'end'];
  const unheard = {
    hero: ['start', 'end', 'attack'],
    ally: ['end', 'attack'],
    enemy: ['end', 'ward', ...FOR_THE_HERO],
    status: ['start'],
  }[bearer];
  const hasWards = vocabulary.stats.includes('protection');
  return Object.keys(bearer === 'enemy' ? triggers : vocabulary.triggers).filter(
    (name) => name !== 'bounce' && (hasWards || name !== 'ward') && !unheard.includes(name),
  );
}

function* idleRule(rule: Rule<Cue>, bearer: Bearer, vocabulary: Vocabulary<Cue>): Generator<Problem> {
  const heard = triggersHeardBy(bearer, vocabulary);
  if (!heard.includes(rule.on)) {
    const where = `${/^[ae]/.test(bearer) ? 'an' : 'a'} ${bearer}`;
    yield { path: ['on'], message: `nothing raises "${rule.on}" on ${where}, which hears ${anyOf(heard)}` };
  }
  if (rule.percent !== undefined && [rule.percent].flat().every((percent) => percent === 0))
    yield { path: ['percent'], message: 'with no chance, the rule never fires' };
  if (rule.actions.length === 0)
    yield { path: ['actions'], message: 'with no actions, the rule does nothing' };
  for (const [index, { name }] of rule.actions.entries()) {
    if (bearer !== 'shot' && name in shotVerbs)
      yield { path: ['actions', index], message: `"${name}" does nothing outside the rules of a shot` };
  }
}

const LASTING = lastingFact('');
const SOURCES: Record<string, string> = {
  energy: 'something that spends energy',
  chance: 'a rule with a "percent"',
  dodge: 'a chance to dodge',
};

/** The first thing that these sentences wait for in vain. */
function lackIn(
  sentences: readonly Words[],
  facts: ReadonlySet<string>,
  isCard: boolean,
): string | undefined {
  const [fact] = sentences
    .flat()
    .flatMap((piece) =>
      typeof piece !== 'string' && piece.kind === 'needs' && !facts.has(piece.fact) ? piece.fact : [],
    );
  if (fact === undefined) return undefined;
  const isLasting = fact.startsWith(LASTING);
  const tagOf = (it: string) => it.replace(LASTING, '');
  const source =
    SOURCES[fact] ?? `${isLasting ? 'a status or a zone' : 'something'} with the tag "${tagOf(fact)}"`;
  const alike = [...facts].filter((other) => other.startsWith(LASTING) === isLasting).map(tagOf);
  const outcome = isCard ? 'no build can have that, so it is never offered' : 'there is none';
  return `it waits for ${source}, and ${outcome}${didYouMean(tagOf(fact), alike)}`;
}

const NO_TRAITS: Traits<Cue> = { modifiers: new Map(), rules: new Map(), nouns: new Map() };

function* idleType(
  type: Bearers['types'][number],
  { bearer, offeredGiven }: Bearers,
  facts: ReadonlySet<string>,
  vocabulary: Vocabulary<Cue>,
): Generator<Problem> {
  const { traits, operations = [], phases = [] } = type;
  const lacking = (path: PropertyKey[], sentences: Words[]) => {
    const message = lackIn(sentences, offeredGiven ?? facts, offeredGiven !== undefined);
    return message ? [{ path, message }] : [];
  };
  const inWords = (some: Partial<Traits<Cue>>) =>
    describeTraits({ ...NO_TRAITS, ...some }, { rank: 0, self: 'it' });
  if (offeredGiven && traits.modifiers.size + traits.rules.size + operations.length === 0)
    yield { path: [], message: 'it does nothing: expected "modifiers", "rules" or "operations"' };
  yield* lacking(['modifiers'], inWords({ modifiers: traits.modifiers }));
  yield* lacking(['operations'], describeHeld({ ...type, traits: NO_TRAITS, operations }, 0).sentences);
  for (const rule of [...traits.rules.values()].flat()) {
    const at = ['rules', Number(rule.key.split('/').at(-1))];
    for (const { path, message } of idleRule(rule, bearer, vocabulary))
      yield { path: [...at, ...path], message };
    yield* lacking(at, inWords({ rules: new Map([[rule.on, [rule]]]) }));
  }
  for (const [phase, { moves }] of phases.entries()) {
    const move = moves.findIndex(({ beyond, within }) => beyond > within);
    const message = 'nothing is both this far and "within" its reach, so the move is never made';
    if (move >= 0) yield { path: ['phases', phase, 'moves', move, 'beyond'], message };
  }
}

/**
 * Looks through the arena's own kinds, and `others`. `innate` tells of what the game's controls bring about.
 * It takes every entry to be in play, so all that it finds is certain.
 */
export function* idleEffects(
  content: ArenaContent,
  vocabulary: Vocabulary<Cue>,
  innate: Words,
  others: readonly Bearers[],
): Generator<EntryProblem> {
  const everything = (['statuses', 'zones', 'shots', 'bodies'] as const).flatMap((list) =>
    content[list].all.flatMap(({ id }) => entry(list, id)),
  );
  const held = others.flatMap(({ types }) =>
    types.flatMap((type) => describeHeld({ operations: [], ...type }, 0).sentences),
  );
  const facts = factsOf([innate, giving(PICKUP_KINDS), everything, ...held], glossaryOf(content));
  const groups: Bearers[] = [
    { kind: 'statuses', bearer: 'status', types: content.statuses.all },
    { kind: 'zones', bearer: 'zone', types: content.zones.all },
    { kind: 'shots', bearer: 'shot', types: content.shots.all },
    { kind: 'allies', bearer: 'ally', types: content.bodies.all },
    { kind: 'enemies', bearer: 'enemy', types: content.bodies.all },
    ...others,
  ];
  // A body is looked at as both kinds. Only the finding under its own kind matches an entry of a pack.
  for (const group of groups) {
    for (const type of group.types) {
      for (const problem of idleType(type, group, facts, vocabulary))
        yield { kind: group.kind, id: type.id, ...problem };
    }
  }
}

/** For a game's `Review`. */
export const ARENA_ADVICE = {
  statuses: 'Name it in an "afflict" action',
  zones: 'Name it in a "zone" action',
  shots: 'Name it in a "fire" action',
  allies: 'Name it in a "summon" action',
  enemies: 'Say where it comes with "appearsIn", or name it in a "summon" action',
};
