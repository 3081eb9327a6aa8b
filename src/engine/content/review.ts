import type { EntryProblem } from './problems.ts';

/** What a game tells of its content, beyond its schemas, so that packs can be checked closely. */
export interface Review<Content> {
  /** The game's own pictures, by their paths in its art folder, with no ending. */
  pictures?: readonly string[];
  /** For a game that draws a sprite in parts: how their pictures' names begin. The first part is needed. */
  spriteParts?: readonly string[];
  /** Where a field names a group of kinds, or one kind stands in for another: the kinds to look in. */
  groups?: Readonly<Record<string, readonly string[]>>;
  /** Kinds that are in play only while something in play names them, each with advice on how to see to that. */
  onlyIfNamed?: Readonly<Record<string, string>>;
  /** Kinds of which only the last entry is played. */
  lastIsPlayed?: readonly string[];
  /** Whatever else, by the game's own rules, can never be offered or set off. */
  idleIn?(content: Content): Iterable<EntryProblem>;
}

/** Takes the keys of an `import.meta.glob` of the art folder. */
export function picturesAt(paths: readonly string[]): string[] {
  return paths.map((path) => path.replace(/^.*?\/art\/|\.svg$/g, ''));
}

export interface Sight {
  id: string;
  /** To follow the seed in a sentence: "room 3". */
  where: string;
}

/** Ways to tell what a seed shows early in a run, without playing it. */
export type Scouting<Content> = readonly {
  kinds: readonly string[];
  steps(content: Content): number;
  /** Steps count from 1, and a lower one is reached sooner. */
  sightsAt(content: Content, seed: string, step: number): Sight[];
}[];
