import type * as z from 'zod';
import type { ArenaContent, BodyType, Cue, ShotType } from '../../../engine/arena/state.ts';
import type { Effective, Layout } from '../../../engine/arena/types.ts';
import type { Catalogue } from '../../../engine/content/catalogue.ts';
import type { Held } from '../../../engine/effects/kit.ts';
import type {
  Day,
  Element,
  hardshipSchema,
  layoutSchema,
  passageSchema,
  Region,
  upgradeSchema,
} from './content-schema.ts';

export type Upgrade = z.infer<typeof upgradeSchema> & Effective<Cue>;
export type Hardship = z.infer<typeof hardshipSchema> & Effective<Cue>;
export type RoomLayout = z.infer<typeof layoutSchema> & Layout;

/** An upgrade at one rarity. */
export type Card = Held<Upgrade>;

export interface Content extends ArenaContent {
  elements: Catalogue<Element>;
  upgrades: Catalogue<Upgrade>;
  hardships: Catalogue<Hardship>;
  layouts: Catalogue<RoomLayout>;
  passages: Catalogue<z.infer<typeof passageSchema>>;
  /** The one that is played: the last defined. */
  day: Day;
  /** The day's, in order. */
  regions: Region[];
  hero: BodyType;
  boomerang: ShotType;
  enemies: BodyType[];
}
