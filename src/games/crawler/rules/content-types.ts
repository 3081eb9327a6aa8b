import type { Catalogue } from '../../../engine/content/catalogue.ts';
import type { Catalogues } from '../../../engine/content/model.ts';
import type { Dungeon, kinds, PassiveType } from './content-schema.ts';

export interface Content extends Catalogues<typeof kinds> {
  passives: Catalogue<PassiveType>;
  /** The one that is played: the last defined. */
  dungeon: Dungeon;
}
