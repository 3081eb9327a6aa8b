import type { ArenaContent, BodyType } from '../../../engine/arena/state.ts';
import type { Catalogue } from '../../../engine/content/catalogue.ts';
import type { FoeData, Passage, Speaker, Trap } from './content-schema.ts';
import type { Level } from './level.ts';

export interface Content extends ArenaContent {
  knight: BodyType;
  /** Those of every blow of his hammer. */
  hammerTags: readonly string[];
  /** What the arena's body types leave out. */
  enemies: Catalogue<FoeData>;
  traps: Catalogue<Trap>;
  /** In the order that they are played. */
  levels: Catalogue<Level>;
  speakers: Catalogue<Speaker>;
  passages: Catalogue<Passage>;
}
