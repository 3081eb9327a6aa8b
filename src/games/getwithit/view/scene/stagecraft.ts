import type { Point } from '../../../../engine/arena/geometry.ts';
import { CREAM } from '../../../../stage/colours.ts';
import type { Effects } from '../../../../stage/effects.ts';
import type { Numbers } from '../../../../stage/numbers.ts';
import type { Burst } from '../../../../stage/particles.ts';
import type { Climb } from '../../rules/climb-state.ts';
import type { Content } from '../../rules/content-types.ts';
import { PALETTES } from '../scenery/palettes.ts';
import type { Foes } from './foes.ts';
import type { KnightFigure } from './knight.ts';

/** What a reaction can reach. */
export interface Stagecraft {
  content: Content;
  climb: Climb;
  nowMs: number;
  knight: KnightFigure;
  foes: Foes;
  effects: Effects;
  numbers: Numbers;
  shows(point: Point): boolean;
  hitStop(ms: number): void;
}

export function dust({ level }: Climb, count: number, reach: number): Burst {
  const tints = [PALETTES[level.scenery].dust, CREAM];
  return { sprite: 'puff', count, tints, scale: 0.22, reach, ms: 380, fall: -10 };
}
