// What is fixed in code. The numbers that a designer tunes are in content/fold.json and floors.json.

import { ticksIn } from '../../../engine/core/game.ts';

/** The three kinds of portal that are seen from above. */
export const FIGHT_WAYS = ['rift', 'circle', 'gauntlet'] as const;
export const PORTAL_WAYS = [...FIGHT_WAYS, 'shaft'] as const;
export type FightWay = (typeof FIGHT_WAYS)[number];
export type PortalWay = (typeof PORTAL_WAYS)[number];

export const CARDS_OFFERED = 3;
export const MAX_FLOORS = 12;
/** However good the weapon that is spent on it, a portal keeps this share of its danger. */
export const LEAST_DANGER_SHARE = 0.5;
/** Giving up a boss's climb costs this share of the health that is left. */
export const RETREAT_SHARE = 0.5;

/** A status with this tag, gained on the board or in a shaft, is kept for the next fight. */
export const BOON_TAG = 'boon';
/** That of the damage which a circle does to the boss in it. */
export const CIRCLE_TAG = 'circle';
export const CIRCLE_BEAT_TICKS = ticksIn(0.5);

/** The breath before the first wave, and between the last blow and its reward. */
export const CALM_TICKS = ticksIn(1.2);
export const LULL_TICKS = ticksIn(0.9);

export const SCORE = { kill: 10, coin: 5, portal: 100, phase: 250, boss: 1000, boardPoint: 2 };

/** On the board the hero still has a body, in an arena of its own, so that every rule and verb works there. */
export const BOARD_LAYOUT = {
  id: 'fold:board',
  name: 'The board',
  formerIds: [],
  rows: ['....', '....', '....', '....'],
};
