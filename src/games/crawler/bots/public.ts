// How bots play a board, for a game that is played on one.

export { playAsExpert } from './expert.ts';
export { drink, packBag, shop } from './looting.ts';
export { playAsNovice } from './novice.ts';
export { lookAround, nearest, type Outlook, walkTo } from './outlook.ts';
export { followPlans, type Plan } from './plan.ts';
export { playAtRandom } from './random.ts';
