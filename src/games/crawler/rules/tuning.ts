// The numbers that shape the state itself. Rates, ranges and prices are content, in ../content.

export const BOARD_SIZE = 6;
export const BAG_SLOTS = 3;
export const PASSIVE_SLOTS = 8;
export const STARTING_HEALTH = 20;
export const SHOT_DAMAGE = 1;
export const CRITICAL_FACTOR = 2;
export const UNDO_STEPS = 100;
export const ROOMS_PER_SCENERY = 10;

export const MAX_WEAPONS_IN_ROOM = 5;
/** Keeps room on the board however many items a pack adds. */
export const MAX_ITEMS_IN_ROOM = 10;
