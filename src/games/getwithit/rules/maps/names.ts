// Names are typed by hand in Tiled, so they are matched loosely.

import { least } from '../../../../engine/core/maths.ts';

const MAX_QUOTED_CHARACTERS = 40;

/** "Rusted Spikes", "rusted_spikes" and "rusted-spikes" are one name. */
export function keyOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, '');
}

export function findName<Name extends string>(typed: string, known: readonly Name[]): Name | undefined {
  const key = keyOf(typed);
  return known.find((name) => keyOf(name) === key);
}

/** Text from the file, on one line and cut short. */
export function quoted(text: string): string {
  const isLong = text.length > MAX_QUOTED_CHARACTERS;
  return JSON.stringify(isLong ? `${text.slice(0, MAX_QUOTED_CHARACTERS)}…` : text);
}

/** How many letters must be added, dropped or changed. */
function editsBetween(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let index = 0; index < from.length; index++) {
    const next = [index + 1];
    for (let column = 0; column < to.length; column++) {
      const changed = (row[column] ?? 0) + (from[index] === to[column] ? 0 : 1);
      next.push(Math.min(changed, (row[column + 1] ?? 0) + 1, (next[column] ?? 0) + 1));
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}

/** A sentence that offers the nearest known name or, when none is near, all of them. */
export function suggestion(typed: string, known: readonly string[]): string {
  const key = keyOf(typed).slice(0, MAX_QUOTED_CHARACTERS);
  const editsTo = (name: string) => (key.includes(keyOf(name)) ? 1 : editsBetween(key, keyOf(name)));
  const nearest = least(known, editsTo);
  if (nearest === undefined) return 'It takes none';
  return editsTo(nearest) <= nearest.length / 2 ? `Did you mean "${nearest}"?` : `Known: ${known.join(', ')}`;
}
