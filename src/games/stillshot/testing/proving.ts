// The shipped content, with a room and enemies for trying it on whose numbers are never tuned.

import { contentModel } from '../rules/content.ts';
import type { HeroClass, ItemType } from '../rules/content-types.ts';
import { startingOutfit } from '../rules/gear/hero.ts';
import { type Outfit, type Piece, plainPiece } from '../rules/gear/outfit.ts';
import { packOf, rowsWith } from './plain.ts';
import { bundle } from './shipped.ts';

export const TURRET_DAMAGE = 100;

const POST = { sprite: 'post', health: 1e6, radius: 20, speed: 0, weight: 1000, coins: 4, spareCoins: 50 };

function shooting(shot: string) {
  const move = { windUp: 0.5, cooldown: 0.5, tracks: true, actions: [{ do: 'fire', shot, from: 'self' }] };
  return { ...POST, phases: [{ steer: 'chase', near: 3000, moves: [move] }] };
}

const PELLET = { look: 'orb', damage: TURRET_DAMAGE, speed: 300, range: 1100, radius: 10 };

const pack = packOf({
  enemies: {
    post: POST,
    idol: { ...POST, boss: true },
    turret: shooting('test:pellet'),
    brazier: shooting('test:flame'),
    tyrant: { ...shooting('test:pellet'), boss: true },
    runner: { ...POST, speed: 170, phases: [{ steer: 'circle', near: 260, far: 320, moves: [] }] },
  },
  shots: { pellet: PELLET, flame: { ...PELLET, speed: 120, tags: ['fire', 'elemental'] } },
  layouts: {
    yard: { use: 'fight', rows: rowsWith() },
    screen: { use: 'fight', rows: rowsWith({ 7: '....###....' }) },
  },
  abilities: { blank: { family: 'body', most: 5 } },
  perks: {
    // It lasts through any bout, and brings about what other things wait for.
    hardy: {
      modifiers: [
        { stat: 'maxHealth', multiply: 100 },
        { stat: 'criticalPercent', add: 15 },
        { stat: 'luck', multiply: 5 },
      ],
      rules: [
        { on: 'pulse', every: 1, actions: [{ do: 'heal', amount: 50 }] },
        { on: 'kill', actions: [{ do: 'drop', what: 'health', amount: 50 }] },
      ],
    },
  },
  economies: {
    economy: { ...(bundle.economies?.at(-1) as object), id: 'test:economy', levels: { first: 2, step: 1e6 } },
  },
});

export const PROVING_LOADED = contentModel.fromBundle(
  Object.fromEntries(
    Object.entries(bundle).map(([kind, entries]) => [kind, [...entries, ...(pack[kind] ?? [])]]),
  ),
);
export const proving = PROVING_LOADED.content;

export function classOf(item: ItemType): HeroClass {
  return proving.classes.get(item.class);
}

/** Its class's starting outfit, with this in its slot. */
export function outfitWith(item: ItemType, fields: Partial<Piece> = {}): Outfit {
  const outfit = startingOutfit(classOf(item));
  return { ...outfit, pieces: [{ ...plainPiece(item.id), ...fields }, ...outfit.pieces] };
}
