// Who names what: the ids, pictures and looks that content mentions, and those that there are.

import type * as z from 'zod';
import { type Entry, type Role, roles } from './fields.ts';
import type { Kinds, Lists } from './pack-schema.ts';
import type { Path } from './problems.ts';
import type { Review } from './review.ts';
import { partsIn, unwrapped } from './schema-tree.ts';

export interface Mention {
  role: Role;
  text: string;
  /** Inside the entry. */
  path: Path;
}

export function roleOf(field: z.core.$ZodType): Role | undefined {
  return roles.get(unwrapped(field))?.role;
}

export function mentionsIn(schema: z.ZodType, entry: Entry): Mention[] {
  const mentions: Mention[] = [];
  for (const { schema: field, value: text, path } of partsIn({ schema, value: entry, path: [] })) {
    const role = typeof text === 'string' && roleOf(field);
    if (role) mentions.push({ role, text, path });
  }
  return mentions;
}

/** The names that one set of content has, apart from those of its packs' art. */
export class Directory {
  readonly #kinds: Kinds;
  readonly #review: Review<never>;
  readonly #lists: Lists;
  readonly #nameable: (kind: string) => Entry[];
  readonly #byId: Map<string, Map<string, Entry>>;

  /** `borrowed` are other games' lists, whose entries can be named too. */
  constructor(kinds: Kinds, review: Review<never>, lists: Lists, borrowed: readonly Lists[] = []) {
    this.#kinds = kinds;
    this.#review = review;
    this.#lists = lists;
    const byId = (entries: Entry[]) =>
      new Map(entries.flatMap((entry) => [...entry.formerIds, entry.id].map((id) => [id, entry] as const)));
    const sources = [...borrowed, lists];
    this.#nameable = (kind) => sources.flatMap((source) => source[kind] ?? []);
    this.#byId = new Map(sources.flatMap(Object.keys).map((kind) => [kind, byId(this.#nameable(kind))]));
  }

  kindsIn(group: string): readonly string[] {
    return this.#review.groups?.[group] ?? [group];
  }

  /** By its id or a former one. */
  find(group: string, id: string): Entry | undefined {
    return this.kindsIn(group).flatMap((kind) => this.#byId.get(kind)?.get(id) ?? [])[0];
  }

  holds(kind: string, id: string): boolean {
    return this.#byId.get(kind)?.has(id) ?? false;
  }

  kindHolding(id: string): string | undefined {
    return [...this.#byId.keys()].find((kind) => this.holds(kind, id));
  }

  *entries(): Generator<{ kind: string; entry: Entry; mentions: Mention[] }> {
    for (const [kind, schema] of Object.entries(this.#kinds)) {
      for (const entry of this.#lists[kind] ?? []) yield { kind, entry, mentions: mentionsIn(schema, entry) };
    }
  }

  /** The pictures themselves, and the sprites that they are the main parts of. */
  spritesIn(pictures: readonly string[]): string[] {
    const [main] = this.#review.spriteParts ?? [];
    return [
      ...pictures,
      ...pictures.flatMap((name) => (main && name.startsWith(main) ? name.slice(main.length) : [])),
    ];
  }

  /** A look is known only by being used, so ask for looks of the game's own content. */
  namesFor(role: Role): string[] {
    if (role.names === 'picture') {
      const paths = (this.#review.pictures ?? []).map((path) => path.split('/').reverse());
      return this.spritesIn(
        paths.flatMap(([name = '', folder = '']) => (role.folders.includes(folder) ? name : [])),
      );
    }
    if (role.names !== 'look')
      return this.kindsIn(role.kind)
        .flatMap(this.#nameable)
        .map(({ id }) => id);
    const mentions = [...this.entries()].flatMap(({ mentions }) => mentions);
    const looks = mentions.filter((it) => it.role.names === 'look' && it.role.kind === role.kind);
    return [...new Set(looks.map(({ text }) => text))].sort();
  }
}
