import { after, clang, hiss, knock, rumble, sweep, volley } from '../../../../platform/audio/layers.ts';
import { jingle, type Sound } from '../../../../platform/audio/sound.ts';
import { horn, pipe, pluck, swish } from './tones.ts';

/** Heard several times a second, so each is brief, and softer than the hit that follows it. */
export const weaponSounds = {
  arrow: {
    priority: 'background',
    layers: [
      sweep('triangle', [440, 300], { volume: 0.22, seconds: 0.08 }),
      hiss(3400, { volume: 0.07, attackSeconds: 0.02, seconds: 0.06 }),
    ],
  },
  bolt: {
    priority: 'background',
    layers: [hiss(2200, { volume: 0.12, seconds: 0.012 }), ...after(0.015, knock(250, 0.24, 0.07))],
  },
  orb: {
    priority: 'background',
    layers: [
      sweep('sine', [300, 560], { volume: 0.17, attackSeconds: 0.02, seconds: 0.1 }),
      sweep('sine', [450, 840], { volume: 0.07, attackSeconds: 0.02, seconds: 0.08 }),
    ],
  },
  spark: {
    priority: 'background',
    layers: [
      sweep('triangle', [1050, 1500], { volume: 0.15, seconds: 0.05 }),
      hiss(5000, { volume: 0.05, seconds: 0.03 }),
    ],
  },
  axe: {
    priority: 'background',
    layers: [
      swish(1000, 0.3, 0.08),
      ...after(0.07, [swish(800, 0.22, 0.07)]),
      sweep('triangle', [200, 140], { volume: 0.12, attackSeconds: 0.02, seconds: 0.1 }),
    ],
  },
  javelin: {
    priority: 'background',
    layers: [
      swish(2600, 0.18, 0.1),
      sweep('sine', [880, 520], { volume: 0.1, attackSeconds: 0.03, seconds: 0.09 }),
    ],
  },
} satisfies Record<string, Sound>;

export const elementSounds = {
  fire: {
    priority: 'background',
    layers: [
      rumble(900, { volume: 0.36, attackSeconds: 0.03, seconds: 0.2, flutterHz: 23 }),
      ...volley([3200, 4100, 2800], 0.05, (hz) => [hiss(hz, { volume: 0.09, seconds: 0.012 })]),
    ],
  },
  ice: {
    priority: 'background',
    layers: [
      hiss(5200, { volume: 0.08, seconds: 0.12 }),
      ...volley([2350, 1870, 2790], 0.03, (hz) => clang(hz, 0.1, 0.1)),
    ],
  },
  poison: {
    priority: 'background',
    layers: volley([260, 350, 290], 0.05, (hz) => [
      sweep('sine', [hz, hz * 1.9], { volume: 0.2, seconds: 0.05 }),
    ]),
  },
  lightning: {
    priority: 'background',
    layers: [
      sweep('saw', [1500, 500], { grit: 4, lowpassHz: 4200, volume: 0.16, seconds: 0.12, flutterHz: 55 }),
      hiss(3600, { volume: 0.12, seconds: 0.05 }),
    ],
  },
} satisfies Record<string, Sound>;

const blows = {
  // The hero's own blasts may come with every shot.
  blast: {
    priority: 'background',
    layers: [...knock(190, 0.34, 0.18), rumble(800, { volume: 0.4, seconds: 0.3 })],
  },
  slam: {
    layers: [
      ...knock(140, 0.5, 0.28),
      rumble(420, { volume: 0.5, seconds: 0.5, flutterHz: 17 }),
      ...after(
        0.14,
        volley([520, 380, 450], 0.07, (hz) => knock(hz, 0.12, 0.04)),
      ),
    ],
  },
  splat: {
    layers: [
      rumble(1900, { volume: 0.32, seconds: 0.12, flutterHz: 45 }),
      sweep('sine', [420, 110], { volume: 0.3, seconds: 0.1 }),
      sweep('sine', [300, 640], { volume: 0.14, seconds: 0.05, delaySeconds: 0.11 }),
    ],
  },
  warded: {
    priority: 'urgent',
    layers: [
      ...knock(360, 0.24, 0.05),
      ...clang(988, 0.3, 0.35),
      sweep('sine', [1480, 1976], { volume: 0.12, seconds: 0.25, flutterHz: 20 }),
    ],
  },
} satisfies Record<string, Sound>;

const gifts = {
  // Two heartbeats, and the breath comes back.
  revived: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...volley([150, 180], 0.17, (hz) => knock(hz, 0.42, 0.14)),
      ...after(0.35, jingle('G4 D5 G5 B5 D6', 0.08, pluck)),
      ...after(0.7, jingle('G4 D5 B5', 0, { ...pipe, volume: 0.15, seconds: 0.9 })),
    ],
  },
  levelUp: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...jingle('D5 G5 A5', 0.075, pluck),
      ...after(0.225, [
        ...jingle('G5 D6', 0, { ...pipe, seconds: 0.55 }),
        hiss(6000, { volume: 0.05, seconds: 0.45, flutterHz: 18 }),
      ]),
    ],
  },
  abilityTaken: {
    tuneful: true,
    layers: [
      ...knock(300, 0.26, 0.06),
      ...jingle('G4 D5 G5 B5', 0.03, { ...pluck, volume: 0.19, seconds: 0.4 }),
    ],
  },
  angel: {
    tuneful: true,
    layers: [
      ...jingle('C5 G5 B5 E6', 0.1, { ...pipe, volume: 0.11, attackSeconds: 0.3, seconds: 1.2 }),
      ...after(0.4, jingle('G6 D6 B6', 0.16, { ...pluck, volume: 0.08, seconds: 0.5 })),
    ],
  },
  healed: {
    tuneful: true,
    layers: [
      ...jingle('G5 B5 D6 G6', 0.08, { ...pipe, volume: 0.15 }),
      ...jingle('G4', 0, { ...pipe, volume: 0.12, seconds: 0.6 }),
    ],
  },
  purse: {
    layers: [
      ...volley([1760, 2090, 1870, 2350, 2090, 2640], 0.045, (hz) => clang(hz, 0.13, 0.11)),
      ...after(0.29, knock(240, 0.28, 0.08)),
    ],
  },
  found: {
    tuneful: true,
    layers: [
      ...knock(340, 0.22, 0.05),
      ...jingle('B5 A5 D6', 0.08, pluck),
      ...after(0.26, clang(1568, 0.2, 0.5)),
    ],
  },
} satisfies Record<string, Sound>;

const journey = {
  // The latch, the hinge, and the door against the wall.
  doorOpen: {
    layers: [
      ...clang(620, 0.2, 0.1),
      sweep('saw', [170, 290], {
        grit: 1,
        lowpassHz: 1200,
        volume: 0.18,
        attackSeconds: 0.08,
        seconds: 0.3,
        body: 0.8,
        delaySeconds: 0.08,
      }),
      ...after(0.42, knock(170, 0.38, 0.14)),
    ],
  },
  enter: { layers: [swish(1500, 0.24, 0.3), ...volley([230, 270], 0.12, (hz) => knock(hz, 0.2, 0.05))] },
  boss: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...volley([130, 130, 110], 0.24, (hz) => knock(hz, 0.4, 0.3)),
      ...jingle('E3 B3', 0, { ...horn, seconds: 0.45 }),
      ...after(0.48, jingle('F3 B3', 0, { ...horn, grit: 1, seconds: 1 })),
    ],
  },
  // The call that opens the camp's tune, carried on to its octave.
  won: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...jingle('D4 G4 A4 D5', 0.15, horn),
      ...after(0.75, jingle('C5 D5', 0.15, horn)),
      ...after(1.05, [
        ...knock(160, 0.3, 0.25),
        ...jingle('G3 D4 B4 G5', 0, { ...horn, volume: 0.15, seconds: 1.2 }),
        ...jingle('G5 B5 D6 G6', 0.08, { ...pluck, volume: 0.14, seconds: 0.6 }),
      ]),
    ],
  },
  // The call sinks back, in the minor.
  lost: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...jingle('D5 Bb4 A4 G4', 0.28, { ...pipe, volume: 0.26, seconds: 0.4 }),
      ...after(1.15, jingle('G3 Bb3 D4', 0.05, { ...pluck, volume: 0.2, seconds: 1.2, body: 0.5 })),
    ],
  },
} satisfies Record<string, Sound>;

/** What Stillshot adds to the sounds of any arena. */
export const fightSounds = { ...blows, ...gifts, ...journey };
