// How bots judge and change a gun.

export { editsWith, rearrangementsOf } from './edits.ts';
export { estimateOf } from './estimate.ts';
