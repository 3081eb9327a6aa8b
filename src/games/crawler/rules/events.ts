import type { Tile } from './grid.ts';
import type { Harm } from './hero.ts';
import type { Carried } from './things.ts';

/** In the order they happen within a turn. */
export type Event =
  | { type: 'stepped'; from: Tile; to: Tile }
  | { type: 'sensed'; tile: Tile; mines: number }
  | { type: 'exploded'; tile: Tile }
  | { type: 'attacked'; tile: Tile; weapon: Carried | null; critical: boolean }
  | { type: 'drank'; item: Carried }
  | { type: 'cast'; item: Carried; tiles: Tile[] }
  | { type: 'shot'; tile: Tile; weapon: string }
  | { type: 'rolled'; tile: Tile; value: number }
  | { type: 'wounded'; tile: Tile; amount: number; left: number }
  | { type: 'reflected'; tile: Tile }
  | { type: 'slain'; tile: Tile; enemy: string; worth: number }
  | { type: 'usedUp'; item: Carried }
  | { type: 'enemyShot'; tile: Tile }
  | { type: 'hurt'; amount: number; health: number; source: Harm }
  | { type: 'dodged' }
  | { type: 'healed'; amount: number; health: number }
  | { type: 'died'; source: Harm }
  | { type: 'took'; tile: Tile; item: Carried }
  | { type: 'earned'; amount: number; from: 'floor' | 'pouch' }
  | { type: 'bought'; tile: Tile; passive: string }
  | { type: 'wielded'; weapon: Carried | null }
  | { type: 'discarded'; item: Carried }
  | { type: 'flagged'; tile: Tile; raised: boolean }
  | { type: 'unlocked' }
  | { type: 'left' }
  | { type: 'entered'; room: number }
  | { type: 'revealed'; mines: Tile[] }
  | { type: 'undone' };
