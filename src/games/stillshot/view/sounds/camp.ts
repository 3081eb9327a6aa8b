import { after, clang, hiss, knock, sweep, volley } from '../../../../platform/audio/layers.ts';
import { jingle, type Sound } from '../../../../platform/audio/sound.ts';
import { horn, pipe, pluck, swish } from './tones.ts';

/** The camp is leather, buckles and a small forge. Sounds rise to put on or add, and fall to take off. */
export const campSounds = {
  swipe: { layers: [swish(2000, 0.2, 0.16)] },
  equip: {
    layers: [
      swish(1800, 0.2, 0.1),
      ...after(0.08, [
        ...knock(280, 0.34, 0.07),
        ...volley([880, 1320], 0.04, (hz) => clang(hz, 0.15, 0.13)),
      ]),
    ],
  },
  unequip: {
    layers: [
      ...volley([1100, 740], 0.04, (hz) => clang(hz, 0.16, 0.08)),
      ...after(0.05, [swish(1200, 0.24, 0.14)]),
    ],
  },
  upgrade: {
    tuneful: true,
    layers: [
      ...knock(320, 0.3, 0.05),
      ...clang(784, 0.26, 0.3),
      ...after(0.09, jingle('D6 G6', 0.06, { ...pluck, volume: 0.17 })),
    ],
  },
  sort: { layers: volley([380, 470, 420, 540, 620], 0.035, (hz) => knock(hz, 0.22, 0.03)) },
  mergePick: {
    layers: [...knock(400, 0.22, 0.04), sweep('sine', [590, 880], { volume: 0.2, seconds: 0.09 })],
  },
  // A hammer blow for each of the three items, and one chord out of them.
  merge: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...volley([587, 784, 880], 0.13, (hz) => [...knock(hz / 3, 0.26, 0.06), ...clang(hz, 0.22, 0.2)]),
      ...after(0.42, [
        hiss(4500, { volume: 0.08, seconds: 0.6 }),
        ...jingle('G4 D5 B5 D6 G6', 0.035, { ...pluck, volume: 0.17, seconds: 0.8 }),
      ]),
    ],
  },
  pointUp: { tuneful: true, layers: jingle('G5 D6', 0.035, { ...pluck, volume: 0.22, seconds: 0.08 }) },
  pointDown: { tuneful: true, layers: jingle('G5 D5', 0.035, { ...pluck, volume: 0.2, seconds: 0.08 }) },
  milestone: {
    tuneful: true,
    layers: [
      ...jingle('G5 B5 D6', 0.06, pluck),
      ...after(0.18, jingle('D5 G6', 0, { ...pipe, volume: 0.15, seconds: 0.55 })),
    ],
  },
  attach: {
    layers: [
      ...volley([2400, 2900, 3400], 0.03, (hz) => [hiss(hz, { volume: 0.14, seconds: 0.012 })]),
      ...after(0.1, [...knock(360, 0.3, 0.05), ...clang(1175, 0.18, 0.16)]),
    ],
  },
  lock: {
    layers: [
      ...clang(1400, 0.14, 0.03),
      ...after(0.055, [...knock(260, 0.34, 0.06), ...clang(560, 0.16, 0.08)]),
    ],
  },
  switchHero: {
    tuneful: true,
    layers: [
      swish(1600, 0.2, 0.16),
      ...after(0.08, jingle('D4', 0, { ...horn, seconds: 0.1 })),
      ...after(0.2, jingle('G4 D5', 0, { ...horn, volume: 0.19, seconds: 0.35 })),
    ],
  },
  refused: {
    tuneful: true,
    layers: jingle('A3 Eb3', 0.1, {
      ...pluck,
      volume: 0.3,
      wave: 'square',
      lowpassHz: 900,
      seconds: 0.12,
      body: 0.6,
    }),
  },
} satisfies Record<string, Sound>;
