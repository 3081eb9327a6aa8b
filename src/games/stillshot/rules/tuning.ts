import { TILE } from '../../../engine/arena/terrain.ts';
import { ticksIn } from '../../../engine/core/game.ts';

export const ROOM_COLUMNS = 11;
export const ROOM_ROWS = 16;
const MIDDLE_X = (ROOM_COLUMNS * TILE) / 2;

export const ENTRANCE = { x: MIDDLE_X, y: (ROOM_ROWS - 1.5) * TILE };
/** In the top wall. The hero goes through by walking at it from within `reach` of the wall. */
export const DOOR = { x: MIDDLE_X, y: 0, halfWidth: 56, reach: 4 };
export const ANGEL = { x: MIDDLE_X, y: 330, radius: 84 };

/** After the starting room, a chapter is these rooms, once for each of its bosses. */
export const SET_OF_TEN = [
  ...(['fight', 'fight', 'fight', 'fight', 'angel'] as const),
  ...(['fight', 'fight', 'fight', 'fight', 'boss'] as const),
];
export const ROOM_USES = ['start', 'fight', 'angel', 'boss'] as const;
export type RoomUse = (typeof ROOM_USES)[number];

/** The hero must have stood this long to shoot, so that changing from one key to another looses nothing. */
export const DRAW_TICKS = ticksIn(0.05);
/** However many penalties add up, the weapon keeps this share of its speed. */
export const LEAST_HASTE = 0.2;
export const CARDS_IN_AN_OFFER = 3;
export const SAFE_AFTER_CHOICE_TICKS = ticksIn(0.6);
/** From a room's clearing to its door or its level-up, even with no coin left to fly. */
export const LULL_TICKS = ticksIn(0.6);

export const SLOTS = ['weapon', 'armour', 'ring', 'amulet'] as const;
export type Slot = (typeof SLOTS)[number];
export const RARITY_COUNT = 5;
export const ATTRIBUTES_OF_A_SLOT = 4;
export const POINTS_OF_AN_ITEM = 10;
/** The points in one attribute that earn its bonus, and its ability. */
export const BONUS_POINTS = 5;
export const ABILITY_POINTS = 10;
export const ITEMS_IN_A_MERGE = 3;

/** Before the chapter's wealth multiplies them. */
export const SCORE = { kill: 5, fight: 30, boss: 200 };
