import { after, clang, hiss, knock, rumble, sweep, volley } from '../../../platform/audio/layers.ts';
import { jingle, type Layer, type Sound } from '../../../platform/audio/sound.ts';

const pluck = { wave: 'saw', lowpassHz: 2600, volume: 0.2, seconds: 0.4, body: 0.25 } as const;
const chime = { wave: 'sine', volume: 0.22, seconds: 0.5 } as const;

function crease(hz: number): Layer[] {
  return [hiss(hz * 6, { volume: 0.18, seconds: 0.05 }), ...knock(hz, 0.24, 0.05)];
}

function rustle(seconds: number): Layer {
  return hiss(2400, { volume: 0.14, attackSeconds: seconds / 2, seconds, flutterHz: 27 });
}

export const sounds = {
  portalIn: {
    tuneful: true,
    layers: [
      rustle(0.3),
      sweep('sine', [147, 587], { volume: 0.24, attackSeconds: 0.2, seconds: 0.25, body: 0.7 }),
      ...jingle('D4 G4 A4 D5 A5', 0.055, pluck),
      ...after(0.34, crease(260)),
    ],
  },
  portalOut: {
    tuneful: true,
    layers: [
      ...crease(320),
      rustle(0.22),
      sweep('sine', [587, 294], { volume: 0.18, attackSeconds: 0.04, seconds: 0.3 }),
      ...jingle('A5 G5 D5', 0.07, pluck),
    ],
  },
  portalClosed: {
    tuneful: true,
    layers: [
      ...volley([300, 380, 480], 0.07, crease),
      ...after(0.24, [...knock(170, 0.4, 0.14), ...jingle('D4 A4 D5 F#5', 0.025, pluck)]),
    ],
  },
  sacrifice: {
    layers: [
      hiss(1500, { volume: 0.26, attackSeconds: 0.12, seconds: 0.12, body: 0.8, flutterHz: 48 }),
      ...after(0.18, [...clang(440, 0.28, 0.6), ...knock(140, 0.36, 0.2)]),
    ],
  },
  // The five notes of the music's motif, in the major.
  relic: {
    tuneful: true,
    layers: [
      ...jingle('D5 A5 B5 A5 D6', 0.09, pluck),
      ...after(0.36, jingle('D5 F#6 A6', 0.03, { ...chime, volume: 0.14, seconds: 0.9, flutterHz: 9 })),
    ],
  },
  prize: { tuneful: true, layers: [...crease(420), ...after(0.04, jingle('A5 D6 F#6', 0.06, chime))] },
  boon: { tuneful: true, priority: 'background', layers: jingle('A5 E6', 0.05, { ...chime, seconds: 0.16 }) },
  descend: {
    tuneful: true,
    layers: [
      rustle(0.5),
      ...jingle('D5 Bb4 A4 G4 D4', 0.11, pluck),
      ...after(0.58, [...knock(130, 0.4, 0.3), ...clang(147, 0.26, 1.1)]),
    ],
  },
  refold: {
    priority: 'urgent',
    layers: [
      ...volley([200, 250, 310, 390, 490], 0.11, crease),
      sweep('saw', [73, 147], { volume: 0.16, lowpassHz: 900, grit: 2, attackSeconds: 0.5, seconds: 0.2 }),
      ...after(0.62, [
        ...knock(120, 0.3, 0.35),
        ...clang(156, 0.2, 1.3),
        rumble(1100, { volume: 0.15, seconds: 0.8, flutterHz: 17 }),
      ]),
    ],
  },
  retreat: {
    tuneful: true,
    layers: [
      hiss(1800, { volume: 0.18, seconds: 0.35, body: 0.7, flutterHz: 19 }),
      ...jingle('Bb4 A4 Eb4 D4', 0.1, { ...pluck, lowpassHz: 1400, volume: 0.26 }),
    ],
  },
} satisfies Record<string, Sound>;
