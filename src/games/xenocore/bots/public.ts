// How bots fight with the four actions, and judge upgrades.

export { worthOf, worthOfEffects } from './appraisal.ts';
export { fightingMind } from './fighter.ts';
export { EXPERT, NOVICE } from './skill.ts';
