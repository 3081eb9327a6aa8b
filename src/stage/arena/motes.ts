import { type Circle, FULL_TURN } from '../../engine/arena/geometry.ts';
import type { Easel } from '../easel.ts';
import { arch } from '../timeline.ts';
import type { Motes } from './looks.ts';

/** The golden angle, which spreads any number of things evenly. */
const SPREAD = 2.39996;
const TURNS_PER_SECOND = { circle: 0.9, orbit: 0.9, whirl: 3.2 };
const DRIFTS_PER_SECOND = 0.9;

/** Motes are a function of the time alone, so they need no memory. `seed` sets one bearer's apart from another's. */
export function drawMotes(
  easel: Easel,
  motes: Motes,
  around: Circle,
  nowMs: number,
  seed: number,
  alpha = 1,
): void {
  const { sprite, motion, count, scale, tint } = motes;
  const { x, y, radius } = around;
  const seconds = nowMs / 1000;
  for (let index = 0; index < count; index++) {
    if (motion === 'circle' || motion === 'orbit' || motion === 'whirl') {
      const angle = (seconds * TURNS_PER_SECOND[motion] + index / count) * FULL_TURN + seed;
      const out =
        motion === 'whirl' ? radius * 0.8 : radius * (1.15 + 0.25 * Math.sin(seconds * 7 + index * SPREAD));
      const down = motion === 'whirl' ? out : out * 0.65;
      const turned = { circle: 0, orbit: angle + FULL_TURN / 4, whirl: angle * 3 }[motion];
      easel.put(sprite, x + Math.cos(angle) * out, y + Math.sin(angle) * down, scale, alpha, tint, turned);
      continue;
    }
    const cycle = seconds * DRIFTS_PER_SECOND + index / count + seed * SPREAD;
    const t = cycle % 1;
    const angle = (Math.floor(cycle) + index * 3) * SPREAD;
    const size = scale * Math.min(1, 2 * arch(t));
    if (motion === 'inward') {
      const out = radius * (1 - t * t);
      easel.put(
        sprite,
        x + Math.cos(angle + t * 2) * out,
        y + Math.sin(angle + t * 2) * out,
        size,
        alpha,
        tint,
        angle,
      );
    } else {
      const travel = radius * 1.7 * (t - 0.35) * (motion === 'rise' ? -1 : 1);
      const tumble = motion === 'fall' ? angle + t * 5 : 0.25 * Math.sin(t * 9);
      easel.put(sprite, x + Math.cos(angle) * radius, y + travel, size, alpha, tint, tumble);
    }
  }
}
