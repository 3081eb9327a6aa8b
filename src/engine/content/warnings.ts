// What a good pack holds that would have no effect in play.

import { mentionsOf } from './blame.ts';
import type { Directory, Mention } from './directory.ts';
import type { Entry, Role } from './fields.ts';
import { allLocated } from './pack.ts';
import type { Kinds, Lists } from './pack-schema.ts';
import { afterColon, anyOf, didYouMean, type EntryProblem, type Problem, quoted } from './problems.ts';
import type { Pack } from './read-pack.ts';
import type { Review } from './review.ts';

const MAX_WARNINGS_SHOWN = 50;
/** More choices than this are not listed. */
const LONGEST_LIST = 16;

/** The content that a pack is part of. */
export interface Setting<Content> {
  kinds: Kinds;
  review: Review<Content>;
  content: Content;
  lists: Lists;
  art: ReadonlyMap<string, string>;
  whole: Directory;
  shipped: Directory;
}

type AnySetting = Omit<Setting<never>, 'content'>;

function entriesInPlay({ review, lists, whole }: AnySetting): Set<Entry> {
  const inPlay = new Set<Entry>();
  const brings = new Map<Entry, Entry[]>();
  const join = (from: Entry, to: Entry) => brings.get(from)?.push(to) ?? brings.set(from, [to]);
  for (const { kind, entry, mentions } of whole.entries()) {
    const isPassedOver = review.lastIsPlayed?.includes(kind) && entry !== lists[kind]?.at(-1);
    if (!review.onlyIfNamed?.[kind] && !isPassedOver) inPlay.add(entry);
    for (const { role, text } of mentions) {
      const named = (role.names === 'entry' || role.names === 'home') && whole.find(role.kind, text);
      if (named && role.names === 'entry') join(entry, named);
      else if (named) join(named, entry);
    }
  }
  for (const entry of inPlay) for (const brought of brings.get(entry) ?? []) inPlay.add(brought);
  return inPlay;
}

function* outOfPlay(setting: AnySetting): Generator<EntryProblem> {
  const inPlay = entriesInPlay(setting);
  for (const [kind, entries] of Object.entries(setting.lists)) {
    const advice = setting.review.onlyIfNamed?.[kind] ?? `Only the last of the ${kind} is played`;
    for (const { id } of entries.filter((entry) => !inPlay.has(entry)))
      yield { kind, id, path: [], message: `nothing brings "${id}" into play. ${advice}` };
  }
}

function unknownPictures({ art, shipped }: AnySetting, mentions: readonly Mention[]): Problem[] {
  const namesByRole = new Map<Role, string[]>();
  const namesFor = (role: Role) => {
    const names = namesByRole.get(role) ?? [...shipped.namesFor(role), ...shipped.spritesIn([...art.keys()])];
    namesByRole.set(role, names);
    return names;
  };
  return mentions
    .filter(
      ({ role, text }) =>
        (role.names === 'picture' || role.names === 'look') && !namesFor(role).includes(text),
    )
    .slice(0, MAX_WARNINGS_SHOWN + 1)
    .map(({ role, text, path }) => {
      const names = namesFor(role);
      const hint =
        didYouMean(text, names) || (names.length <= LONGEST_LIST ? `: expected ${anyOf(names)}` : '');
      return { path, message: `there is no ${role.names} ${quoted(text)}, so a stand-in is drawn${hint}` };
    });
}

function* idleArt({ review, whole }: AnySetting, { art }: Pack): Generator<Problem> {
  const wanted = new Set(review.pictures?.map((path) => path.slice(path.lastIndexOf('/') + 1)));
  for (const { entry, mentions } of art.size > 0 ? whole.entries() : []) {
    // An icon that is left out is named by the id.
    wanted.add(afterColon(entry.id));
    for (const { role, text } of mentions)
      if (role.names === 'picture' || role.names === 'look') wanted.add(text);
  }
  for (const [name, { dropped }] of art) {
    const path = ['art', name];
    const part = review.spriteParts?.find((prefix) => name.startsWith(prefix)) ?? '';
    // Another pose of a sprite has a word after its name, as in "wolf-hurt".
    const stems = [name, name.slice(part.length)].flatMap((stem) => [stem, stem.replace(/-[a-z]+$/, '')]);
    if (!stems.some((stem) => wanted.has(stem)))
      yield { path, message: `nothing uses this picture. Give ${quoted(name)} as an entry's sprite or icon` };
    if (dropped.length > 0)
      yield {
        path,
        message: `only plain drawing is kept, so any ${anyOf(dropped.slice(0, LONGEST_LIST))} in it is left out`,
      };
  }
}

/** Each names its line and its field. They are in the order of the file. */
export function warningsOf<Content>(setting: Setting<Content>, pack: Pack): string[] {
  const ofEntries = [...outOfPlay(setting), ...(setting.review.idleIn?.(setting.content) ?? [])];
  const problems = [
    ...ofEntries.flatMap(({ kind, id, path, message }) => {
      const index = pack.lists[kind]?.findIndex((entry) => entry.id === id) ?? -1;
      return index < 0 ? [] : { path: [kind, index, ...path], message };
    }),
    ...unknownPictures(setting, mentionsOf(setting.kinds, pack)),
    ...idleArt(setting, pack),
  ];
  const more =
    problems.length > MAX_WARNINGS_SHOWN ? [`${pack.json.name}: there are more warnings than these`] : [];
  return [...allLocated(pack.json, problems.slice(0, MAX_WARNINGS_SHOWN)), ...more];
}
