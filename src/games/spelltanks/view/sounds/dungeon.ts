import { after, clang, hiss, knock, rumble, sweep, volley } from '../../../../platform/audio/layers.ts';
import { jingle, type Layer, type Sound } from '../../../../platform/audio/sound.ts';
import { bugle, twinkle } from './tones.ts';

const circleHum = { wave: 'triangle', volume: 0.24, attackSeconds: 0.02, seconds: 0.22 } as const;

/** A snare roll that swells for `seconds`. */
function roll(volume: number, seconds: number): Layer {
  return hiss(1500, { volume, attackSeconds: seconds, seconds: 0.06, flutterHz: 24 });
}

const hazards = {
  icicle: {
    layers: [
      ...knock(280, 0.32, 0.08),
      hiss(3800, { volume: 0.18, seconds: 0.2 }),
      ...volley([2640, 1980, 3130, 1570], 0.04, (hz) => clang(hz, 0.13, 0.14)),
    ],
  },
  vent: {
    layers: [
      rumble(800, { volume: 0.5, attackSeconds: 0.05, seconds: 0.55, body: 0.8, flutterHz: 21 }),
      hiss(2800, { volume: 0.1, attackSeconds: 0.02, seconds: 0.35 }),
    ],
  },
} satisfies Record<string, Sound>;

const rewards = {
  partDropped: {
    tuneful: true,
    layers: [...clang(784, 0.18, 0.1), ...after(0.07, jingle('D6 F#6 A6', 0.05, twinkle))],
  },
  partCollected: {
    tuneful: true,
    layers: [
      ...knock(380, 0.26, 0.04),
      ...jingle('G5 C6 E6', 0.06, { wave: 'triangle', volume: 0.27, seconds: 0.25 }),
      ...after(0.18, jingle('C5 G6', 0, { ...twinkle, seconds: 0.45 })),
    ],
  },
  // Three taps of a hammer, and the bugle approves.
  slotGained: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...volley([523, 659, 784], 0.13, (hz) => [...knock(hz / 2, 0.26, 0.05), ...clang(hz, 0.22, 0.2)]),
      ...after(0.4, jingle('C4 G4 E5', 0, { ...bugle, volume: 0.2, seconds: 0.6 })),
    ],
  },
  spring: {
    tuneful: true,
    layers: [
      ...volley([330, 440, 390, 560], 0.07, (hz) => [
        sweep('sine', [hz, hz * 2], { volume: 0.18, seconds: 0.06 }),
      ]),
      ...after(0.15, jingle('C5 E5 G5 B5 D6', 0.09, { ...twinkle, attackSeconds: 0.04, seconds: 0.6 })),
    ],
  },
  // The band's call, and the chord that it was looking for.
  victory: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      roll(0.2, 0.3),
      ...after(0.3, jingle('G4 C5 E5', 0.14, { ...bugle, volume: 0.38, seconds: 0.16 })),
      ...after(0.72, jingle('D4 A4 F#5', 0, { ...bugle, volume: 0.22, seconds: 0.45 })),
      ...after(1.15, [
        ...knock(140, 0.24, 0.25),
        hiss(4500, { volume: 0.1, seconds: 0.9 }),
        ...jingle('C4 C5 E5 G5', 0, { ...bugle, volume: 0.18, seconds: 1.1 }),
      ]),
      ...after(1.3, jingle('C6 E6 G6 C7', 0.08, { ...twinkle, volume: 0.12 })),
    ],
  },
} satisfies Record<string, Sound>;

const doors = {
  doorsShut: {
    layers: [
      rumble(1300, { volume: 0.24, attackSeconds: 0.08, seconds: 0.05, flutterHz: 32 }),
      ...after(0.11, [...knock(135, 0.48, 0.25), ...clang(220, 0.22, 0.3)]),
    ],
  },
  doorsOpen: {
    layers: [
      ...volley([210, 240, 270, 310, 350], 0.06, (hz) => knock(hz, 0.26, 0.04)),
      rumble(650, { volume: 0.3, attackSeconds: 0.08, seconds: 0.35, body: 0.7 }),
      ...after(0.32, clang(590, 0.18, 0.2)),
    ],
  },
  roomEntered: {
    layers: [
      rumble(1500, { volume: 0.26, attackSeconds: 0.1, seconds: 0.14 }),
      ...after(
        0.1,
        volley([220, 290], 0.08, (hz) => knock(hz, 0.26, 0.07)),
      ),
    ],
  },
  stairs: {
    tuneful: true,
    layers: [
      ...volley([392, 330, 262, 196, 165, 131], 0.12, (hz) => [
        ...knock(hz, 0.26, 0.06),
        { wave: 'triangle', hz, volume: 0.28, seconds: 0.22 },
      ]),
      rumble(450, { volume: 0.3, attackSeconds: 0.5, seconds: 0.6 }),
    ],
  },
} satisfies Record<string, Sound>;

const circle = {
  circleStart: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...clang(147, 0.32, 1),
      roll(0.14, 0.4),
      sweep('sine', [220, 880], { volume: 0.16, attackSeconds: 0.35, seconds: 0.1 }),
      ...after(0.42, jingle('D4 A4 D5', 0, { ...bugle, volume: 0.2, seconds: 0.55 })),
    ],
  },
  circlePause: { tuneful: true, layers: jingle('D5 A4 D4', 0.09, circleHum) },
  circleResume: { tuneful: true, layers: jingle('D4 A4 D5', 0.07, circleHum) },
  circleDone: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...jingle('A4 D5 F#5', 0.1, { ...bugle, volume: 0.32, seconds: 0.14 }),
      ...after(0.3, jingle('D4 F#5 A5', 0, { ...bugle, volume: 0.19, seconds: 0.75 })),
      ...after(0.35, jingle('D6 F#6 G#6 A6 D7', 0.07, { ...twinkle, volume: 0.12 })),
    ],
  },
} satisfies Record<string, Sound>;

export const dungeonSounds = { ...hazards, ...rewards, ...doors, ...circle };
