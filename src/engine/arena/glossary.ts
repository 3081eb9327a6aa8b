// Content in words: for cards, for checking that every id named exists, and for knowing what a build can do.

import { BadEntry } from '../content/problems.ts';
import { BadInput } from '../core/bad-input.ts';
import { atRank, MAX_RANK } from '../effects/amounts.ts';
import { describeTraits, seconds } from '../effects/describe.ts';
import type { Glossary } from '../effects/reach.ts';
import type { Voice } from '../effects/vocabulary.ts';
import {
  faultInWording,
  figure,
  figuresIn,
  gives,
  listed,
  renamed,
  reworded,
  say,
  type Words,
} from '../effects/words.ts';
import { RETURN_TAG } from './content.ts';
import { SHOT_OPERATIONS, type ShotOperation } from './shot-operations.ts';
import type { ArenaContent, BodyType, Cue, ShotType, StatusType, ZoneType } from './state.ts';
import type { Effective, Holdable } from './types.ts';
import { anyTagged, giving, lastingFact, metres } from './wording.ts';

export interface Described {
  type: Effective<Cue>;
  sentences: Words[];
}

function describeOperation(data: ShotOperation, rank: number): Words {
  return SHOT_OPERATIONS[data.op]?.describe(data, rank) ?? [];
}

function lasting({ tags }: StatusType | ZoneType): Words {
  return [...giving(tags), ...tags.flatMap((tag) => gives(lastingFact(tag)))];
}

function statusHeading(type: StatusType, voice: Voice): Words {
  const stacks = type.maxStacks > 1 && say`, and stacks ${figure(type.maxStacks)} times`;
  return say`Lasts ${seconds(type.seconds, voice)}${stacks}.${lasting(type)}`;
}

function zoneHeading(type: ZoneType, voice: Voice): Words {
  const habits = [
    say`Reaches ${metres(atRank(type.radius, voice.rank))} for ${seconds(type.seconds, voice)}`,
    type.growth > 0 && say`grows ${metres(type.growth)} a second`,
    type.pull > 0 && say`pulls enemies in`,
    type.solid && say`blocks enemies and their shots`,
    type.edgePercent < 100 && say`is ${figure(type.edgePercent, '%')} as strong at its edge`,
  ];
  return say`${listed(habits.filter((habit) => habit !== false))}.${lasting(type)}`;
}

function shotHeading(type: ShotType, { rank }: Voice): Words {
  const habits = type.operations.map((operation) => describeOperation(operation, rank));
  const returns = type.operations.some(({ op }) => op === 'return') && gives(RETURN_TAG);
  return say`${listed([say`Deals ${figure(atRank(type.damage, rank))} damage`, ...habits])}.${giving(type.tags)}${returns}`;
}

function bodyHeading(type: BodyType, voice: Voice): Words {
  const actions = type.phases.flatMap(({ moves }) =>
    moves.flatMap((move) => [...move.warnings, ...move.actions]),
  );
  const deeds = renamed(
    listed(actions.map(({ verb, args }) => verb.describe(args, voice))),
    type.traits.nouns,
  );
  const life = atRank(type.lifeSeconds, voice.rank) > 0 && say` for ${seconds(type.lifeSeconds, voice)}`;
  return say`Fights${life}${actions.length > 0 && say`, and can ${deeds}`}.${giving(type.tags)}`;
}

/** Throws `BadInput` for an id that nothing has. */
export function describeEntry(content: ArenaContent, list: string, id: string, rank: number): Described {
  const voice: Voice = { rank, self: 'it' };
  function under<Type extends Effective<Cue>>(type: Type, heading: (type: Type, voice: Voice) => Words) {
    return { type, sentences: [heading(type, voice), ...describeTraits(type.traits, voice)] };
  }
  if (list === 'statuses') return under(content.statuses.get(id), statusHeading);
  if (list === 'zones') return under(content.zones.get(id), zoneHeading);
  if (list === 'shots') return under(content.shots.get(id), shotHeading);
  return under(content.bodies.get(id), bodyHeading);
}

export function describeHeld(type: Holdable<Cue>, rank: number): Described {
  const operations = type.operations.map(
    (data) => say`Your ${data.tag ? anyTagged(data.tag) : 'shot'} ${describeOperation(data, rank)}.`,
  );
  return { type, sentences: [...operations, ...describeTraits(type.traits, { rank, self: 'you' })] };
}

/** The sentences as one passage, in the author's own wording if there is one. */
export function passageOf({ type, sentences }: Described): Words {
  const generated = sentences.flatMap((sentence, index) => (index > 0 ? [' ', ...sentence] : sentence));
  return type.text === undefined ? generated : reworded(type.text, generated);
}

/** The entries that these sentences name, each once. */
export function termsIn(content: ArenaContent, { type, sentences }: Described, rank: number): Described[] {
  const named = sentences.flat().flatMap((piece) => {
    return typeof piece !== 'string' && piece.kind === 'entry'
      ? [describeEntry(content, piece.list, piece.id, rank)]
      : [];
  });
  return [...new Map(named.map((term) => [term.type, term])).values()].filter((term) => term.type !== type);
}

export function glossaryOf(content: ArenaContent): Glossary {
  const known = new Map<string, readonly Words[]>();
  return (list, id) => {
    const sentences = known.get(`${list}/${id}`) ?? describeEntry(content, list, id, 0).sentences;
    known.set(`${list}/${id}`, sentences);
    return sentences;
  };
}

function checkEntry(content: ArenaContent, describe: (rank: number) => Described): void {
  const described = describe(0);
  const { id, text } = described.type;
  try {
    termsIn(content, described, 0);
  } catch (error) {
    throw error instanceof BadInput ? new BadEntry({ id }, `in "${id}": ${error.message}`) : error;
  }
  if (text === undefined) return;
  const counts = Array.from(
    { length: MAX_RANK + 1 },
    (_, rank) => figuresIn(describe(rank).sentences.flat()).length,
  );
  const shifts =
    new Set(counts).size > 1 && 'cannot name its figures, because some ranks have more than others';
  const fault = shifts || faultInWording(text, described.sentences.flat());
  if (fault) throw new BadEntry({ id }, `the text of "${id}" ${fault}`, ['text']);
}

/** Refuses content that names what does not exist, or whose own wording could drift from its numbers. */
export function checkEffects(content: ArenaContent, held: readonly Holdable<Cue>[] = []): void {
  for (const list of ['statuses', 'zones', 'shots', 'bodies'] as const) {
    for (const { id } of content[list].all)
      checkEntry(content, (rank) => describeEntry(content, list, id, rank));
  }
  const bodies = new Set<unknown>(content.bodies.all);
  for (const type of held) if (!bodies.has(type)) checkEntry(content, (rank) => describeHeld(type, rank));
}
