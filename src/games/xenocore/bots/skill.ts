import * as general from '../../../engine/bots/skill.ts';

export interface Skill extends general.Skill {
  /** How often it dashes when walking will not get it clear. */
  dashPercent: number;
  /** How often it takes a chance to spin or cast. */
  alertPercent: number;
}

export const NOVICE: Skill = { ...general.NOVICE, dashPercent: 50, alertPercent: 40 };

/** Its technique includes recalling a boomerang early. */
export const EXPERT: Skill = { ...general.EXPERT, dashPercent: 100, alertPercent: 100 };
