import type { Arena } from '../../engine/arena/state.ts';
import type { audio } from '../../platform/audio/audio.ts';
import type { Effects } from '../effects.ts';
import type { Numbers } from '../numbers.ts';
import type { Particles } from '../particles.ts';
import type { Cast } from './cast.ts';
import type { Looks } from './looks.ts';

/** What a reaction to an event can reach. */
export interface Stagecraft {
  arena: Arena;
  looks: Looks;
  cast: Cast;
  effects: Effects;
  /** Under the actors: dust, stains and shock rings. */
  ground: Particles;
  numbers: Numbers;
  hitStop(ms: number): void;
  play: typeof audio.play;
}
