import type * as z from 'zod';
import type { ArenaContent, BodyType, Cue, ShotType, ZoneType } from '../../../engine/arena/state.ts';
import type { Holdable, Layout } from '../../../engine/arena/types.ts';
import type { Catalogue } from '../../../engine/content/catalogue.ts';
import type { Entry } from '../../../engine/content/fields.ts';
import type { Held } from '../../../engine/effects/kit.ts';
import type { Outfit } from './gear/outfit.ts';
import type { challengeSchema, chapterSchema, layoutSchema } from './schema/courses.ts';
import type {
  attachmentSchema,
  attributeSchema,
  classSchema,
  economySchema,
  itemSchema,
  raritySchema,
} from './schema/gear.ts';
import type { abilitySchema } from './schema/holdables.ts';
import type { RoomUse } from './tuning.ts';

/** An entry's data, with what its ids stand for in their place. */
type Linked<Schema extends z.ZodType, Links> = Omit<z.infer<Schema>, keyof Links> & Links;

export type Perk = Holdable<Cue> & { icon?: string | undefined };

/** A penalty is held beside what has it, so that the two are described apart. */
type Penalised = Perk & { penalty: Perk | undefined };

export type Ability = Linked<typeof abilitySchema, Penalised>;
/** An ability, whose rank is one less than the times that it has been taken. */
export type Card = Held<Ability>;
export type Attachment = Linked<typeof attachmentSchema, Penalised>;
export type Attribute = Linked<typeof attributeSchema, Perk & { bonus: Perk; ability: Perk }>;
export type Rarity = z.infer<typeof raritySchema>;

export interface Attack {
  shot: ShotType;
  seconds: number;
  sprite: string;
}

export type ItemType = Linked<
  typeof itemSchema,
  Perk & { bonuses: { rarity: number; perk: Perk }[]; attack: Attack | undefined }
>;

export interface Character extends Entry {
  body: BodyType;
  class: string;
  classLevel: number;
}

export type HeroClass = Linked<
  typeof classSchema,
  Perk & {
    items: ItemType[];
    startsWith: ItemType[];
    /** The first is open from the start. */
    characters: [Character, ...Character[]];
    /** With no weapon equipped, the hero still has this, with nothing added. */
    plainAttack: Attack;
  }
>;

export type RoomLayout = z.infer<typeof layoutSchema> & Layout;

export interface Find {
  type: ItemType;
  rarity: number;
}

export interface Challenge {
  kind: z.infer<typeof challengeSchema>['kind'];
  outfit: Outfit;
  perks: Perk[];
  abilities: Ability[];
  prize: Find;
}

type Recruit = z.infer<typeof chapterSchema>['roster'][number] & { type: BodyType };

/** A chapter, or a challenge in a chapter's rooms. */
export type Course = Linked<
  typeof chapterSchema,
  {
    bosses: BodyType[];
    roster: Recruit[];
    layouts: Record<RoomUse, [RoomLayout, ...RoomLayout[]]>;
    challenge: Challenge | undefined;
  }
>;

export type Curve = z.infer<typeof economySchema>['levels'];

export interface Growth {
  curve: Curve;
  most: number;
  /** For each level after the first. */
  perk: Perk;
}

export type Economy = Linked<
  typeof economySchema,
  { instincts: Perk; spikes: ZoneType; classes: Growth; characters: Growth }
>;

/** Everything that a hero can be, wear or learn. */
export interface Armoury {
  perks: Catalogue<Perk>;
  abilities: Catalogue<Ability>;
  /** From common up. */
  rarities: readonly Rarity[];
  items: Catalogue<ItemType>;
  attributes: Catalogue<Attribute>;
  attachments: Catalogue<Attachment>;
  characters: Catalogue<Character>;
  classes: Catalogue<HeroClass>;
  firstClass: HeroClass;
  /** The one that is played: the last defined. */
  economy: Economy;
  /** Whatever a kit can hold besides a creature, at its unscaled strength. */
  holdables: Catalogue<Perk>;
}

export interface Content extends ArenaContent, Armoury {
  layouts: Catalogue<RoomLayout>;
  courses: Catalogue<Course>;
  chapters: [Course, ...Course[]];
  enemies: BodyType[];
}
