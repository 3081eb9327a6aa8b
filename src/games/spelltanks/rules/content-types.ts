import type * as z from 'zod';
import type { ArenaContent, BodyType, Cue, ZoneType } from '../../../engine/arena/state.ts';
import type { Holdable, Layout } from '../../../engine/arena/types.ts';
import type { Catalogue } from '../../../engine/content/catalogue.ts';
import type { Entry } from '../../../engine/content/fields.ts';
import type {
  BEHAVIOURS,
  campaignSchema,
  dungeonSchema,
  layoutSchema,
  rangeSchema,
} from './content-schema.ts';
import type { Armoury, NamedGun, Part, Projectile, Spell } from './gun/parts.ts';

/** Something built into a tank for good. */
export type Fitting = Holdable<Cue> & { sprite: string; rank?: number };

export interface Preset extends Entry {
  body: BodyType;
  colour: string;
  behaviour: (typeof BEHAVIOURS)[number];
  orbs: number;
  /** Those that its moves fire. */
  guns: NamedGun[];
  /** Each part of those, once: all that it can drop. */
  carries: Part[];
}

export interface Dungeon extends Omit<z.infer<typeof dungeonSchema>, 'presets' | 'boss' | 'hazard'> {
  presets: Preset[];
  boss: Preset;
  hazard: ZoneType;
}

export type RoomLayout = z.infer<typeof layoutSchema> & Layout;
export type RangeLayout = z.infer<typeof rangeSchema> & Layout;

export interface Content extends ArenaContent, Armoury {
  projectiles: readonly Projectile[];
  spells: readonly Spell[];
  parts: Catalogue<Part>;
  presets: Catalogue<Preset>;
  fittings: Catalogue<Fitting>;
  layouts: Catalogue<RoomLayout>;
  /** The one that is played: the last defined. */
  campaign: z.infer<typeof campaignSchema>;
  /** The campaign's, in order. */
  dungeons: Dungeon[];
  range: RangeLayout;
  hero: BodyType;
  firstProjectile: Projectile;
}
