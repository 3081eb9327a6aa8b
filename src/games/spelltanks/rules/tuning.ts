// What is fixed in code. The numbers that a designer tunes are in content/campaign.json and dungeons.json.

import { TILE } from '../../../engine/arena/terrain.ts';
import { ticksIn } from '../../../engine/core/game.ts';

/** Beside the projectile's own. */
export const SLOTS = { first: 3, most: 10 };
export const SHORTEST_RELOAD_TICKS = 4;
/** How far from a tank's centre its shots start, as a share of its radius. */
export const MUZZLE_REACH = 1.4;
/** A second, before any modifier. */
export const MANA_REGEN = 30;
/** After a mana explosion: no regeneration, and then regeneration but no firing. */
export const MANA_STALL_TICKS = ticksIn(0.75);
export const MANA_LOCK_TICKS = ticksIn(0.75);
/** Fewer than the arena allows, since each may carry ten spells. */
export const MAX_SHOTS = 200;

export const ROOM_COLUMNS = 25;
export const ROOM_ROWS = 12;
export const CENTRE = { x: (ROOM_COLUMNS * TILE) / 2, y: (ROOM_ROWS * TILE) / 2 };
/** How near the centre the tank must be to use what stands there. */
export const USE_REACH = 110;
export const CIRCLE_RADIUS = 200;
export const DOOR_HALF_WIDTH = 52;
/** A dungeon's rooms lie no further than this from its first. */
export const MAP_REACH = { x: 3, y: 2 };

/** The breath between a door and the first wave, and between the last boss and the ending. */
export const ENTRY_CALM_TICKS = ticksIn(0.4);
export const VICTORY_DELAY_TICKS = ticksIn(2.5);
export const PARTS_OFFERED = 3;
/** Endless play adds no more than this, so that a save stays small. */
export const MAX_PARTS = 2000;
export const MAX_FITTINGS = 60;

export const SCORE = { kill: 10, room: 100, circle: 300, phase: 250, boss: 1000 };
