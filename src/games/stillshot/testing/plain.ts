// A small set of content with round numbers, so that tuning the shipped one breaks no test of a rule.
//
// The ranger starts with 100 health, runs 4 units a tick, and deals 20 damage every 30 ticks. A fight is two
// dummies, which each die of one arrow and drop 4 coins. A boss dies of two, and drops 8. A coin is worth 2.

import { capitalised } from '../../../engine/effects/words.ts';
import { contentModel } from '../rules/content.ts';
import { ROOM_COLUMNS, ROOM_ROWS, SLOTS } from '../rules/tuning.ts';

export type Data = Record<string, unknown>;
/** By kind, and then by name. */
export type Entries = Record<string, Record<string, Data>>;

export const idOf = (name: string) => `test:${name}`;

/** An open room, but for these rows, by their number from the top. */
export function rowsWith(rows: Record<number, string> = {}): string[] {
  return Array.from({ length: ROOM_ROWS }, (_, row) => rows[row] ?? '.'.repeat(ROOM_COLUMNS));
}

const adding = (stat: string, add: number | number[]) => ({ modifiers: [{ stat, add }] });
const keyed = (names: string[], data: (name: string, at: number) => Data) =>
  Object.fromEntries(names.map((name, at) => [name, data(name, at)]));

const HERO = { sprite: 'hero', health: 90, radius: 16, speed: 240, graceSeconds: 0.5, gathersWithin: 10 };
const STILL = { sprite: 'enemy', radius: 16, speed: 0 };
const RAMP = { first: 1, last: 1 };
const COURSE = { about: '', threat: { first: 2, last: 2 }, vigour: RAMP, power: RAMP, wealth: 2 };
const CHAPTER = { ...COURSE, look: 'plain', roster: [{ enemy: 'test:dummy', threat: 1 }], dropPercent: 0 };
const CHALLENGE = {
  ...COURSE,
  chapter: 'test:meadow',
  bosses: ['test:ogre'],
  character: 'test:hag',
  gear: [{ type: 'test:wand', rarity: 0, level: 1, points: {}, attachment: null }],
  prize: { item: 'test:wand', rarity: 2 },
};

function weapon(heroClass: string, seconds: number): Data {
  const attack = { shot: 'test:arrow', seconds, sprite: 'held' };
  return {
    about: '',
    class: heroClass,
    slot: 'weapon',
    modifiers: [{ stat: 'damage', multiply: 1.1 }],
    attack,
  };
}

const wearable = (slot: string) => ({ about: '', class: 'test:ranger', slot, ...adding('maxHealth', 1) });

/** "weapon-0" to "amulet-3". The first of armour gives protection, and each of the rest 1 health a point. */
const ATTRIBUTES = SLOTS.flatMap((slot) => [0, 1, 2, 3].map((at) => `${slot}-${at}`));

const PLAIN: Entries = {
  rarities: keyed(['common', 'uncommon', 'rare', 'epic', 'legendary'], (name, at) => ({
    name: capitalised(name),
    pointCap: 2 * (at + 1),
    levelCap: 10 * (at + 1),
    power: 10 * (at + 1),
    gain: at + 1,
  })),
  classes: {
    ranger: { about: '', colour: '#00ff00', startsWith: ['test:bow', 'test:vest'] },
    witch: { about: '', colour: '#ff00ff', startsWith: ['test:wand'] },
  },
  characters: {
    scout: { ...HERO, class: 'test:ranger' },
    veteran: { ...HERO, class: 'test:ranger', health: 190, classLevel: 2 },
    hag: { ...HERO, class: 'test:witch' },
  },
  items: {
    bow: weapon('test:ranger', 0.5),
    sling: weapon('test:ranger', 0.25),
    vest: { ...wearable('armour'), bonuses: [{ rarity: 3, perk: 'test:lining' }] },
    band: wearable('ring'),
    charm: wearable('amulet'),
    wand: weapon('test:witch', 0.5),
  },
  attributes: keyed(ATTRIBUTES, (name) => ({
    about: '',
    slot: name.split('-')[0],
    shows: 'health',
    ...adding(name === 'armour-0' ? 'protection' : 'maxHealth', 1),
    bonus: 'test:fifth',
    ability: 'test:tenth',
  })),
  attachments: {
    trigger: {
      slot: 'weapon',
      modifiers: [{ stat: 'haste', multiply: 2 }],
      penalty: [{ stat: 'damage', multiply: 0.75 }],
    },
    plates: {
      slot: 'armour',
      classLevel: 2,
      ...adding('maxHealth', 50),
      penalty: [{ stat: 'speed', add: -60 }],
    },
  },
  perks: {
    instincts: {},
    fifth: adding('maxHealth', 100),
    tenth: adding('maxHealth', 1000),
    lining: adding('maxHealth', 500),
  },
  abilities: {
    ...keyed(['a', 'b', 'c', 'd', 'e', 'f'], () => ({ family: 'body', most: 5, ...adding('knockback', 1) })),
    vigour: { family: 'blessing', most: 2, ...adding('maxHealth', [50, 100]) },
  },
  shots: { arrow: { tags: ['weapon'], look: 'arrow', damage: 10, speed: 960, range: 1100, radius: 4 } },
  zones: {
    spikes: {
      look: 'spikes',
      seconds: 600,
      radius: 12,
      rules: [{ on: 'pulse', every: 0.1, actions: [{ do: 'damage', to: 'inside', amount: 7 }] }],
    },
  },
  enemies: {
    dummy: { ...STILL, health: 20, coins: 4 },
    post: { ...STILL, health: 100_000, weight: 1000 },
    ogre: { ...STILL, health: 40, coins: 8, boss: true },
  },
  layouts: {
    ...keyed(['start', 'angel', 'boss'], (use) => ({ use, rows: rowsWith() })),
    ...keyed(['field', 'glade', 'lawn'], () => ({ use: 'fight', rows: rowsWith() })),
  },
  chapters: {
    meadow: { ...CHAPTER, bosses: ['test:ogre', 'test:ogre'], rarities: [1, 0, 0, 0, 0] },
    mire: { ...CHAPTER, bosses: ['test:ogre'], rarities: [0, 3, 1, 0, 0], dropPercent: 100 },
  },
  challenges: { trial: { ...CHALLENGE, kind: 'trial' }, daily: { ...CHALLENGE, kind: 'daily' } },
  economies: {
    economy: {
      instincts: 'test:instincts',
      spikes: 'test:spikes',
      levels: { first: 10, step: 10 },
      upgrades: { first: 100, step: 50 },
      classes: { curve: { first: 20, step: 0 }, most: 5, ...adding('maxHealth', 3) },
      characters: { curve: { first: 10, step: 0 }, most: 4, ...adding('maxHealth', 5) },
      angelPercent: 40,
      pityDrops: 3,
      slotWeights: { weapon: 1, armour: 1, ring: 1, amulet: 1 },
    },
  },
};

/** A pack of these entries, each with the id and the name of its key. */
export function packOf(entries: Entries): Record<string, Data[]> {
  const lists = Object.entries(entries).map(([kind, named]) => [
    kind,
    Object.entries(named).map(([name, data]) => ({ id: idOf(name), name, ...data })),
  ]);
  return Object.fromEntries(lists);
}

/** Each change is laid over the entry of its name, if there is one. One that is `null` removes it. */
export function plainWith(changes: Record<string, Record<string, Data | null>>) {
  const entries = structuredClone(PLAIN);
  for (const [kind, named] of Object.entries(changes)) {
    const ofKind = entries[kind] ?? {};
    entries[kind] = ofKind;
    for (const [name, data] of Object.entries(named)) {
      if (data) ofKind[name] = { ...ofKind[name], ...data };
      else delete ofKind[name];
    }
  }
  return contentModel.fromBundle(packOf(entries));
}

export const PLAIN_LOADED = plainWith({});
export const plain = PLAIN_LOADED.content;
