// Finds the line of a pack that keeps the whole from linking.

import { BadInput } from '../core/bad-input.ts';
import { type Directory, type Mention, mentionsIn } from './directory.ts';
import { MAX_PROBLEMS_SHOWN, refusal } from './pack.ts';
import type { Kinds } from './pack-schema.ts';
import { BadEntry, didYouMean, type Path } from './problems.ts';
import type { Pack } from './read-pack.ts';

/** With paths from the top of the pack. */
export function mentionsOf(kinds: Kinds, { lists }: Pack): Mention[] {
  return Object.entries(kinds).flatMap(([kind, schema]) =>
    (lists[kind] ?? []).flatMap((entry, index) =>
      mentionsIn(schema, entry).map((mention) => ({ ...mention, path: [kind, index, ...mention.path] })),
    ),
  );
}

export function checkIds(kinds: Kinds, directory: Directory, pack: Pack): void {
  const strays = mentionsOf(kinds, pack).flatMap(({ role, text, path }) => {
    const isId = role.names === 'entry' || role.names === 'home';
    return isId && !directory.find(role.kind, text) ? { role, text, path } : [];
  });
  if (strays.length === 0) return;
  const problems = strays.slice(0, MAX_PROBLEMS_SHOWN).map(({ role, text, path }) => {
    const itsKind = directory.kindHolding(text);
    const hint = itsKind ? `, which is one of the ${itsKind}` : didYouMean(text, directory.namesFor(role));
    return { path, message: `none of the ${role.kind} has the id "${text}"${hint}` };
  });
  throw refusal(pack.json, problems);
}

/** Entries of two kinds may share an id, and then the one that has the field is meant. */
function pathTo({ lists }: Pack, { id, path }: BadEntry): Path | undefined {
  const [field = 'id'] = path;
  for (const [kind, entries] of Object.entries(lists)) {
    const index = entries.findIndex((entry) => entry.id === id && field in entry);
    if (index >= 0) return [kind, index, ...path];
  }
  return undefined;
}

/** The game's own content links, so whatever does not is the doing of these packs. */
export function blamed(packs: readonly Pack[], error: BadInput): BadInput {
  for (const pack of packs.toReversed()) {
    const path = error instanceof BadEntry && pathTo(pack, error);
    if (path) return refusal(pack.json, [{ path, message: error.message }]);
  }
  return new BadInput(`${packs.map(({ json }) => json.name).join(' and ')}: ${error.message}`);
}
