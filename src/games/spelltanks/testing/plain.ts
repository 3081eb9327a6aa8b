// A whole game that owes nothing to the shipped packs. Its tanks stand still, and none has a critical hit.

import type { Bundle } from '../../../engine/core/content.ts';
import { contentModel } from '../rules/content.ts';
import type { Content } from '../rules/content-types.ts';
import { ROOM_COLUMNS, ROOM_ROWS } from '../rules/tuning.ts';
import { type Data, entries, projectiles, spells } from './plain-parts.ts';

const ids = (...names: string[]) => names.map((name) => `plain:${name}`);
const shoot = (gun: string) => ({ do: 'shoot', gun: `plain:${gun}` });

/** It winds up for half a second, does this, and rests for one. */
export function doing(...actions: Data[]): Data {
  return { phases: [{ steer: 'chase', near: 0, rest: 1, moves: [{ windUp: 0.5, actions }] }] };
}

export const BARE_ROWS: string[] = Array(ROOM_ROWS).fill('.'.repeat(ROOM_COLUMNS));
const CORNERED_ROWS = BARE_ROWS.with(0, '^'.padEnd(ROOM_COLUMNS, '.'));
const TANK = { sprite: 'scarab', health: 30, radius: 20, speed: 0, scratchPercent: 50 };

const enemies = entries(
  {
    gunner: { orbs: 2, ...doing(shoot('gunner')) },
    spender: doing(shoot('spender')),
    caller: doing(shoot('gunner'), { do: 'summon', creature: 'plain:gunner' }),
    chief: { boss: true, behaviour: 'boss', health: 100, ...doing(shoot('chief')) },
  },
  { ...TANK, colour: '#ff0000', behaviour: 'snipe' },
);

const dungeons = entries(
  { upper: { vigour: 1, power: 1 }, lower: { vigour: 2, power: 3 } },
  {
    look: 'ruins',
    presets: ids('gunner', 'spender'),
    boss: 'plain:chief',
    hazard: 'plain:thorns',
    path: ['fight', 'forge', 'fight'],
    branches: ['circle', 'spring'],
    waves: { min: 1, max: 3 },
    waveSize: { min: 2, max: 4 },
  },
);

const layouts = dungeons.flatMap(({ id, name }) =>
  ['fight', 'circle', 'quiet', 'boss'].flatMap((use) =>
    entries({ [`${name}-${use}`]: { dungeon: id, use, rows: CORNERED_ROWS } }),
  ),
);

const campaign = {
  hero: 'plain:hero',
  projectile: 'plain:dart',
  gifts: ids('fan', 'home', 'double', 'pierce'),
  dungeons: ids('upper', 'lower'),
  range: 'plain:range',
  enemyFittings: [],
  forgeFittings: ids('cell'),
  bossFittings: ids('plating'),
  orbHealth: 20,
  springHealth: 40,
  vigourPerRoom: 10,
  drops: { percent: 25, pity: 4, ofBoss: 2 },
  circle: { seconds: 6, waves: 3 },
  endless: { vigour: 2, power: 1.5 },
};

export const PLAIN_PACK: Record<string, Data[]> = {
  projectiles,
  spells,
  guns: entries({
    gunner: { parts: ids('dart', 'plus-five', 'pierce') },
    spender: { parts: ids('dart', 'ninety-more') },
    chief: { parts: ids('slug', 'fan', 'bounce') },
  }),
  allies: entries({ hero: { ...TANK, health: 100, speed: 300 } }),
  enemies,
  dummies: entries({ post: { health: 1e6 }, jar: { health: 10 } }, TANK),
  zones: entries({ thorns: { look: 'vent', seconds: 600, radius: 20 } }),
  fittings: entries(
    {
      cell: { modifiers: [{ stat: 'maxEnergy', add: 20 }] },
      plating: { modifiers: [{ stat: 'maxHealth', add: 25 }] },
    },
    { sprite: 'cell' },
  ),
  dungeons,
  layouts,
  ranges: entries({
    range: {
      rows: BARE_ROWS,
      stand: { x: 5, y: 6 },
      fittings: [],
      targets: [{ dummy: 'plain:post', x: 8, y: 6 }],
    },
  }),
  campaigns: entries({ campaign }),
};

export const plain = contentModel.fromBundle(PLAIN_PACK).content;

/** By kind and name: fields that change an entry or make a new one, or null to remove it. */
export function plainWith(changes: Record<string, Record<string, Data | null>>): Content {
  const bundle: Bundle = { ...PLAIN_PACK };
  for (const [kind, byName] of Object.entries(changes)) {
    const present = Object.fromEntries((PLAIN_PACK[kind] ?? []).map((entry) => [String(entry.name), entry]));
    for (const [name, fields] of Object.entries(byName)) {
      if (fields) present[name] = { ...present[name], ...fields };
      else delete present[name];
    }
    bundle[kind] = entries(present);
  }
  return contentModel.fromBundle(bundle).content;
}
