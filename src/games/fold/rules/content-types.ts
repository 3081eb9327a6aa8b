import type { ArenaContent, BodyType, Cue } from '../../../engine/arena/state.ts';
import type { Effective, Holdable, Layout } from '../../../engine/arena/types.ts';
import type { Catalogue } from '../../../engine/content/catalogue.ts';
import type * as crawler from '../../crawler/rules/public.ts';
import type * as getwithit from '../../getwithit/rules/public.ts';
import type * as spelltanks from '../../spelltanks/rules/public.ts';
import type * as stillshot from '../../stillshot/rules/public.ts';
import type * as xenocore from '../../xenocore/rules/public.ts';
import type { Boss, Floor, FoldData, RelicData } from './content-schema.ts';
import type { FightWay } from './tuning.ts';

export type Relic = RelicData & Effective<Cue>;
export type Shaft = getwithit.Level & { fromFloor: number };

/** What a portal shows, and gives a choice of. */
export type Prize =
  | { way: 'rift'; element: xenocore.Element | undefined }
  | { way: 'circle'; part: spelltanks.Part['kind'] }
  | { way: 'gauntlet' | 'shaft' };
export type Portal = crawler.PortalType & Prize;

/** One game's region, dungeon or chapter, as a fight needs it. */
export interface Place {
  id: string;
  name: string;
  formerIds: string[];
  way: FightWay;
  look: string;
  layouts: Record<'fight' | 'boss', readonly Layout[]>;
  roster: readonly { type: BodyType; threat: number; weight: number; mostInWave: number }[];
  /** The id of the zone on its hazard tiles. */
  hazard: string;
}

/** Each game's content, as that game's own rules read it, but with every game's creatures and effects. */
export interface Games {
  crawler: crawler.Content;
  xenocore: xenocore.Content;
  spelltanks: spelltanks.Content;
  stillshot: stillshot.Content;
  getwithit: getwithit.Content;
}

export interface Content extends ArenaContent, Games, Pick<spelltanks.Content, 'guns'> {
  /** The one that is played: the last defined. */
  fold: FoldData;
  /** The fold's, in order. */
  floors: Floor[];
  hero: BodyType;
  bosses: Catalogue<Boss>;
  relics: Catalogue<Relic>;
  shafts: Catalogue<Shaft>;
  portals: Catalogue<Portal>;
  places: Catalogue<Place>;
  layouts: Catalogue<Layout>;
  /** The crawler's, as an arena reads them. */
  passives: Catalogue<Holdable<Cue>>;
  /** All that a kit or a shot can hold. A save names them by id. */
  holdables: Catalogue<Holdable<Cue>>;
}
