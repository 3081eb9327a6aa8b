// Bounds that no content can pass. They keep a tick short, and a state within what a save can hold.

/** Nothing is summoned into a room that holds this many bodies, counting those on their way. */
export const CROWDED = 200;
/** In one room. Enemies that summon their like as they die would otherwise make a fight with no end. */
export const MAX_ENEMIES_SUMMONED = 400;
export const MAX_STATUSES_OF_A_BODY = 32;
export const MAX_ZONES_OF_A_TEAM = 128;
export const MAX_STRIKES_OF_A_TEAM = 80;
/** For each team, so that no build can crowd out the enemies' fire, or they the hero's. */
export const MAX_SHOTS_OF_A_TEAM = 300;
/** No volley is bigger, however its operations multiply it. */
export const MAX_VOLLEY = 64;
/** A shot with this many ancestors neither casts nor splits. */
export const MAX_GENERATIONS = 4;
/** On one shot; and recipes in one payload. */
export const MAX_SPELLS = 16;
/** Twelve seconds, whatever keeps it flying. */
export const MAX_SHOT_TICKS = 720;
export const MAX_SHOT_DAMAGE = 1e5;
/** Operations and rules swell a shot no further. */
export const MAX_SHOT_RADIUS = 64;
/** In units a tick. */
export const SHOT_SPEED = { min: 0.01, max: 100 };
export const MAX_THRUST = 0.3;
/** For health, and for what a pickup holds. */
export const MAX_QUANTITY = 1e7;
export const MAX_COINS = 1e9;
/** In units a tick, however many pushes add up. */
export const MAX_PUSH_SPEED = 240;
/** A shot or a rush remembers this many of those it has met, which is more than a room holds at once. */
export const MAX_REMEMBERED = 1000;
/** What it takes from the tick's steps to do something to a body, or to make something. */
export const STEPS_FOR_A_DEED = 16;
export const STEPS_FOR_A_SHOT = 64;
/** Working a volley out costs the same whether or not there is room to fire it. */
export const STEPS_FOR_A_VOLLEY = 1500;

export function remember(ids: number[], id: number): void {
  if (ids.length >= MAX_REMEMBERED) ids.shift();
  ids.push(id);
}
