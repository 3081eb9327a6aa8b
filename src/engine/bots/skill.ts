import { ticksIn } from '../core/game.ts';

/** No bot changes its pad more often than this. */
export const QUICKEST_DECISION_TICKS = ticksIn(0.1);

/** The eyes and hands of a fighter. Both skills have a person's limits, so that their wounds mean something. */
export interface Skill {
  decisionTicks: number;
  /** A danger goes unnoticed until it has been in sight this long. */
  reactionTicks: number;
  /** The share of attacks that are never noticed at all. */
  overlookPercent: number;
  aimErrorDegrees: number;
  /** It leads its target, picks off the weak and fights at the range that suits its build. */
  hasTechnique: boolean;
}

export const NOVICE: Skill = {
  decisionTicks: ticksIn(0.2),
  reactionTicks: ticksIn(0.3),
  overlookPercent: 20,
  aimErrorDegrees: 14,
  hasTechnique: false,
};

export const EXPERT: Skill = {
  decisionTicks: QUICKEST_DECISION_TICKS,
  reactionTicks: ticksIn(0.2),
  overlookPercent: 5,
  aimErrorDegrees: 4,
  hasTechnique: true,
};
