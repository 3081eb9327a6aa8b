import type { Catalogue } from '../../../engine/content/catalogue.ts';
import type { Entry } from '../../../engine/content/fields.ts';
import type { Catalogues } from '../../../engine/content/model.ts';
import type { Dungeon, kinds, PassiveType } from './content-schema.ts';

/** A way out of the board and back. The crawler has none of its own. */
export interface PortalType extends Entry {
  sprite: string;
  /** The picture of what it gives. */
  emblem: string;
  /** What it gives, in a word or two. */
  gives: string;
  about: string;
}

export interface Content extends Catalogues<typeof kinds> {
  passives: Catalogue<PassiveType>;
  portals: Catalogue<PortalType>;
  /** The one that is played: the last defined. */
  dungeon: Dungeon;
}
