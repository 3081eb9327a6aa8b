import { after, clang, hiss, knock, rumble, sweep, volley } from '../../../../platform/audio/layers.ts';
import { jingle, type Sound } from '../../../../platform/audio/sound.ts';
import { twinkle } from './tones.ts';

const mana = {
  // A bang, a slide whistle and a few dropped bolts: nothing in it is as harsh as being hurt.
  manaExplosion: {
    priority: 'urgent',
    layers: [
      ...knock(200, 0.42, 0.3),
      rumble(900, { volume: 0.42, seconds: 0.55, body: 0.45 }),
      sweep('sine', [1500, 260], { volume: 0.26, seconds: 0.6, body: 0.85, delaySeconds: 0.08 }),
      sweep('triangle', [150, 900], { volume: 0.24, seconds: 0.35, flutterHz: 16, delaySeconds: 0.5 }),
      ...after(
        0.35,
        volley([1760, 1320, 1480, 990], 0.11, (hz) => clang(hz, 0.09, 0.08)),
      ),
    ],
  },
  manaLow: {
    tuneful: true,
    layers: jingle('E5 C5', 0.08, { wave: 'triangle', volume: 0.27, seconds: 0.09, body: 0.7 }),
  },
  manaBack: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...knock(420, 0.24, 0.035),
      ...after(0.04, jingle('C5 G5 C6', 0.045, { ...twinkle, volume: 0.22 })),
    ],
  },
  dry: {
    layers: [
      ...knock(520, 0.26, 0.025),
      rumble(900, { volume: 0.2, attackSeconds: 0.015, seconds: 0.07, delaySeconds: 0.03 }),
    ],
  },
} satisfies Record<string, Sound>;

const spells = {
  cast: {
    priority: 'background',
    layers: volley([1050, 1570], 0.03, (hz) => [
      sweep('sine', [hz, hz * 1.15], { volume: 0.16, seconds: 0.06 }),
    ]),
  },
  // One note that parts in two.
  split: {
    priority: 'background',
    layers: [1150, 520].map((endHz) => sweep('triangle', [780, endHz], { volume: 0.17, seconds: 0.07 })),
  },
  bounce: {
    priority: 'background',
    layers: [
      sweep('sine', [340, 720], { volume: 0.26, seconds: 0.05 }),
      hiss(3000, { volume: 0.05, seconds: 0.01 }),
    ],
  },
  stick: {
    priority: 'background',
    layers: [
      ...knock(360, 0.26, 0.03),
      { wave: 'triangle', hz: 230, volume: 0.24, seconds: 0.13, flutterHz: 36, delaySeconds: 0.015 },
    ],
  },
  blast: {
    priority: 'background',
    layers: [...knock(170, 0.42, 0.18), rumble(750, { volume: 0.42, seconds: 0.26, body: 0.45 })],
  },
  bigBlast: {
    layers: [
      rumble(2600, { volume: 0.26, seconds: 0.14 }),
      sweep('sine', [130, 32], { volume: 0.34, seconds: 0.5 }),
      rumble(520, { volume: 0.58, seconds: 0.85, body: 0.6 }),
      rumble(1500, { volume: 0.2, seconds: 0.5, flutterHz: 17, delaySeconds: 0.16 }),
    ],
  },
  zap: {
    priority: 'background',
    layers: [
      sweep('saw', [1400, 300], { grit: 3, lowpassHz: 3400, volume: 0.3, seconds: 0.1, flutterHz: 50 }),
      hiss(4200, { volume: 0.1, seconds: 0.04 }),
    ],
  },
  // It lands almost at once, as it is played when the rock strikes.
  meteor: {
    layers: [
      sweep('triangle', [1900, 500], { volume: 0.18, seconds: 0.07, body: 0.9 }),
      ...after(0.05, [
        ...knock(140, 0.36, 0.24),
        rumble(620, { volume: 0.36, seconds: 0.4, body: 0.6, flutterHz: 14 }),
      ]),
    ],
  },
  ignite: {
    priority: 'background',
    layers: [
      rumble(1400, { volume: 0.36, attackSeconds: 0.05, seconds: 0.17 }),
      hiss(3200, { volume: 0.1, seconds: 0.2, body: 0.6, flutterHz: 23, delaySeconds: 0.04 }),
    ],
  },
  freeze: {
    priority: 'background',
    layers: [
      hiss(5000, { volume: 0.1, attackSeconds: 0.03, seconds: 0.16 }),
      ...volley([2790, 2350, 1760], 0.04, (hz) => clang(hz, 0.12, 0.12)),
    ],
  },
  venom: {
    priority: 'background',
    layers: volley([260, 190, 310], 0.055, (hz) => [
      sweep('sine', [hz, hz * 2.2], { grit: 1, volume: 0.22, seconds: 0.055, body: 0.6 }),
    ]),
  },
  hex: {
    priority: 'background',
    layers: [470, 470 * Math.SQRT2].map((hz) =>
      sweep('triangle', [hz, hz * 0.75], { volume: 0.15, attackSeconds: 0.04, seconds: 0.2, body: 0.6 }),
    ),
  },
  bulwark: { priority: 'background', layers: volley([170, 230, 300], 0.05, (hz) => knock(hz, 0.34, 0.08)) },
} satisfies Record<string, Sound>;

export const gunSounds = { ...mana, ...spells };
