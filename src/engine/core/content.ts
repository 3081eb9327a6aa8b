import type * as z from 'zod';

/** A file of content, as it was typed. */
export interface PackSource {
  name: string;
  text: string;
  /** It comes with the game, and is plain JSON. */
  isShipped?: boolean;
}

/**
 * All of a game's content as JSON: a list for each kind, `borrowed` in a game that uses others' content and, where
 * packs were added, `packs` and `art`.
 * Saves and replays carry this.
 */
export type Bundle = Record<string, unknown[]>;

export interface LoadedContent<Content> {
  content: Content;
  bundle: Bundle;
  hash: string;
  /** No release shipped this content. */
  modded: boolean;
  /** The names of the packs that were added, in order. */
  packs: readonly string[];
  /** Their own pictures: SVG text by sprite name. */
  art: ReadonlyMap<string, string>;
}

/** An entry, as a pack's summary lists it. */
export interface EntryName {
  /** The list that it is in, such as "weapons". */
  kind: string;
  id: string;
  name: string;
}

/** What a good pack does to the content before it. */
export interface PackSummary {
  /** The name that it gives itself, or else its file's, without the folder and the ending. */
  name: string;
  /** Empty if it says nothing of itself. */
  about: string;
  added: EntryName[];
  replaced: EntryName[];
  /** Each names the file, the line and the field of something that would have no effect in play. */
  warnings: string[];
}

export interface ContentModel<Content> {
  /** The names of its lists. */
  kinds: readonly string[];
  packSchema: z.ZodType;
  /** The game's own ids, pictures or looks that a field of that schema could hold. */
  namesFor(field: z.core.$ZodType): string[];
  /** The game's own packs, then any others, each adding to or replacing what came before. */
  load(extraPacks?: readonly PackSource[]): LoadedContent<Content>;
  /** Refuses a bad pack just as `load` does. */
  inspect(pack: PackSource, earlierPacks?: readonly PackSource[]): PackSummary;
  fromBundle(bundle: Bundle): LoadedContent<Content>;
  /** For a game that borrows this one's content: its own lists, and the linking of any such lists, unchecked. */
  shipped(): Bundle;
  link(bundle: Bundle): Content;
}
