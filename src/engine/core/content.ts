/** A file of content, as it was typed. */
export interface PackSource {
  name: string;
  text: string;
}

/**
 * All of a game's content as JSON: a list for each kind and, where packs were added, `packs` and `art`.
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

export interface ContentModel<Content> {
  /** The game's own packs, then any others, each adding to or replacing what came before. */
  load(extraPacks?: readonly PackSource[]): LoadedContent<Content>;
  fromBundle(bundle: Bundle): LoadedContent<Content>;
}
