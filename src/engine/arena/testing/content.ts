// Content from inline data. An entry is named by its key, so `statuses: { burn: {…} }` has the id "test:burn",
// and whatever a test does not care about has a default.

import * as z from 'zod';
import { Catalogue } from '../../content/catalogue.ts';
import { defineContent } from '../../content/model.ts';
import { Language } from '../../effects/language.ts';
import { arenaKinds, linkArenaContent, withTraits } from '../content.ts';
import { describedFields, shotOperationsOfHolder } from '../definitions.ts';
import { checkEffects } from '../glossary.ts';
import { ARENA_VOCABULARY } from '../language/vocabulary.ts';

export const language = new Language(ARENA_VOCABULARY);

const BODY = { sprite: 'plain', health: 1000, radius: 16, speed: 0 };
const DEFAULTS = {
  enemies: BODY,
  allies: BODY,
  statuses: { look: 'plain', seconds: 1 },
  zones: { look: 'plain', seconds: 1, radius: 100 },
  shots: { look: 'plain', damage: 10, speed: 600, range: 600, radius: 4 },
  gear: {},
  spells: {},
};

export type Data = Record<string, unknown>;
export type Entries = Partial<Record<keyof typeof DEFAULTS, Record<string, Data>>>;

const holdable = z.strictObject({
  ...describedFields,
  ...language.traitFields,
  operations: shotOperationsOfHolder,
});

/** The arena's kinds; `gear`, for what a game would call an upgrade; and `spells`, which go on shots. */
export const model = defineContent({
  game: 'test',
  kinds: {
    ...arenaKinds(language),
    gear: holdable,
    spells: holdable,
  },
  packs: [],
  shippedHashes: [],
  review: { groups: { creatures: ['enemies', 'allies'] } },
  link(data) {
    const content = linkArenaContent(language, data);
    const gear = data.gear.all.map((entry) => withTraits(language, 'gear', entry));
    const spells = data.spells.all.map((entry) => withTraits(language, 'spells', entry));
    checkEffects(content, [...gear, ...spells]);
    return { ...content, gear, spells: new Catalogue('spells', spells) };
  },
});

export function contentOf(entries: Entries) {
  const lists = Object.entries(DEFAULTS).map(([kind, defaults]) => {
    const named = Object.entries(entries[kind as keyof Entries] ?? {});
    return [kind, named.map(([name, data]) => ({ id: `test:${name}`, name, ...defaults, ...data }))];
  });
  return model.fromBundle(Object.fromEntries(lists)).content;
}
