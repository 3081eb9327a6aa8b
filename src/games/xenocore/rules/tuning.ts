// What is fixed in code. The numbers that a designer tunes are in content/day.json.

import { TILE } from '../../../engine/arena/terrain.ts';
import { ticksIn } from '../../../engine/core/game.ts';

export const ELEMENTS_DRAWN = 4;
export const FIGHTS_PER_REGION = 6;
/** The fights, then the shop, then the boss. */
export const ROOMS_PER_REGION = FIGHTS_PER_REGION + 2;
export const UPGRADES_PER_WAVE = 2;
export const CARDS_OFFERED = 3;
export const RARITIES = ['Common', 'Rare', 'Epic'] as const;

export const ROOM_COLUMNS = 25;
export const ROOM_ROWS = 12;
export const ENTRANCE = { x: 12.5 * TILE, y: 10.5 * TILE };
export const STALL = { x: 12.5 * TILE, y: 5.5 * TILE, radius: 84 };
/** Where doors stand along the top wall, by how many there are. */
export const DOOR_XS = [[], [12.5], [7.5, 17.5], [7.5, 12.5, 17.5]].map((row) => row.map((x) => x * TILE));
export const DOOR_HALF_WIDTH = 52;

export const OPENING_CALM_TICKS = ticksIn(2.5);
/** The breath between the last kill and its reward. */
export const REWARD_DELAY_TICKS = ticksIn(0.7);
/** Between a catch and the next throw. */
export const RETHROW_TICKS = ticksIn(0.08);
/** A dash pressed this much too early still happens. */
export const DASH_BUFFER_TICKS = ticksIn(0.15);
/** The hero stays safe for this long after a dash ends. */
export const DASH_GRACE_TICKS = ticksIn(0.08);

export const SCORE = { kill: 10, fight: 100, phase: 250, boss: 1000, percentPerHardship: 15 };
