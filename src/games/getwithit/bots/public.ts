// How bots climb.

export { MINDS } from './autoplay.ts';
