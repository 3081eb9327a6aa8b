import { CREAM, GOLD, HEALING } from '../../../../stage/colours.ts';
import type { Burst } from '../../../../stage/particles.ts';

const FIRE = ['#ff7a24', GOLD, '#e8304f'];

export const BURSTS = {
  dust: { sprite: 'puff', count: 3, tints: ['#e8dcd0'], scale: 0.2, reach: 20, ms: 320, fall: -10 },
  sparks: { sprite: 'spark', count: 8, tints: [GOLD, CREAM], scale: 0.3, reach: 75, ms: 280, aimed: true },
  remains: {
    sprite: 'chip',
    count: 10,
    tints: ['#b48cff', CREAM, '#e8304f'],
    scale: 0.19,
    reach: 80,
    ms: 560,
    fall: 55,
  },
  splinters: {
    sprite: 'chip',
    count: 6,
    tints: ['#c3d0ee', '#b8703c'],
    scale: 0.14,
    reach: 60,
    ms: 480,
    fall: 60,
  },
  glass: {
    sprite: 'spark',
    count: 12,
    tints: ['#8fe0ff', '#ffffff'],
    scale: 0.3,
    reach: 90,
    ms: 520,
    fall: 45,
  },
  smoke: {
    sprite: 'puff',
    count: 6,
    tints: ['#efe6ff', '#c9bde8'],
    scale: 0.42,
    reach: 42,
    ms: 420,
    fall: -18,
  },
  fire: { sprite: 'puff', count: 10, tints: FIRE, scale: 0.55, reach: 70, ms: 480, fall: -30 },
  blast: { sprite: 'puff', count: 22, tints: [...FIRE, '#4a3a5a'], scale: 1, reach: 170, ms: 850, fall: -40 },
  healing: {
    sprite: 'twinkle',
    count: 8,
    tints: [HEALING, CREAM],
    scale: 0.22,
    reach: 46,
    ms: 650,
    fall: -60,
  },
  glitter: { sprite: 'twinkle', count: 9, tints: [GOLD, CREAM], scale: 0.24, reach: 66, ms: 560 },
  coins: { sprite: 'coin', count: 7, tints: ['#ffffff'], scale: 0.26, reach: 62, ms: 600, fall: -90 },
} satisfies Record<string, Burst>;
