import type { Point } from '../../engine/arena/geometry.ts';
import type { Body } from '../../engine/arena/state.ts';
import type { Particles } from '../particles.ts';

const DUST = '#d9d2f0';

export function kickUpDust(ground: Particles, at: Point, { radius, rush, vx }: Body): void {
  ground.add(at, {
    sprite: 'puff',
    tint: DUST,
    scale: radius / (rush ? 80 : 130),
    alpha: 0.5,
    grownFrom: 0.5,
    flightX: -Math.sign(rush?.vx ?? vx) * 10 + (Math.random() - 0.5) * 16,
    fall: -8,
    ms: 380,
  });
}
