import type { Catalogues } from '../../../../engine/content/model.ts';
import { arenaSchemas } from '../language.ts';
import { challengeSchema, chapterSchema, enemySchema, layoutSchema } from './courses.ts';
import {
  attachmentSchema,
  attributeSchema,
  characterSchema,
  classSchema,
  economySchema,
  itemSchema,
  raritySchema,
} from './gear.ts';
import { abilitySchema, perkSchema } from './holdables.ts';

export const kinds = {
  abilities: abilitySchema,
  classes: classSchema,
  characters: characterSchema,
  items: itemSchema,
  rarities: raritySchema,
  attributes: attributeSchema,
  attachments: attachmentSchema,
  perks: perkSchema,
  ...arenaSchemas,
  enemies: enemySchema,
  chapters: chapterSchema,
  challenges: challengeSchema,
  layouts: layoutSchema,
  economies: economySchema,
};

export type Data = Catalogues<typeof kinds>;
export type DataOf<Kind extends keyof Data> = Data[Kind]['all'][number];
