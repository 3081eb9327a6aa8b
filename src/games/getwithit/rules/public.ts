// One climb of one level, for a game that has climbs.

export { outcomeOf, startClimb, stepClimb } from './climb.ts';
export type { Climb, ClimbEvent } from './climb-state.ts';
export { checkedLevel, contentModel } from './content.ts';
export { type FoeData, harmFields } from './content-schema.ts';
export type { Content } from './content-types.ts';
export { projectClimb } from './game.ts';
export type { Level } from './level.ts';
export { levelSchema } from './level-schema.ts';
export { intentOf } from './pad.ts';
export { loadPhysics } from './rig.ts';
export { climbSchema } from './saving.ts';
