// How bots climb.

export { MINDS } from './autoplay.ts';
export type { Mind } from './player.ts';
