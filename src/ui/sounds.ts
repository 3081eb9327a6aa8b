import { jingle, type Sound } from '../platform/audio/sound.ts';

const brass = { wave: 'saw', lowpassHz: 2400, attackSeconds: 0.012, body: 0.75 } as const;

export const uiSounds = {
  focus: {
    tuneful: true,
    layers: [{ wave: 'sine', hz: 880, endHz: 990, volume: 0.22, seconds: 0.045 }],
  },
  press: {
    tuneful: true,
    layers: jingle('G5 C6', 0.045, { wave: 'triangle', volume: 0.4, seconds: 0.11 }),
  },
  back: {
    tuneful: true,
    layers: jingle('E5 A4', 0.05, { wave: 'triangle', volume: 0.4, seconds: 0.11 }),
  },
  toggle: {
    layers: [
      { wave: 'noise', pass: 'high', hz: 2500, volume: 0.2, seconds: 0.015 },
      { wave: 'triangle', hz: 620, endHz: 760, volume: 0.4, seconds: 0.06, delaySeconds: 0.025 },
    ],
  },
  refuse: {
    tuneful: true,
    layers: jingle('Eb3 D3', 0.11, { wave: 'square', lowpassHz: 1100, volume: 0.3, seconds: 0.1, body: 0.9 }),
  },
  open: {
    layers: [
      { wave: 'noise', pass: 'low', hz: 2200, volume: 0.14, attackSeconds: 0.07, seconds: 0.1 },
      { wave: 'sine', hz: 330, endHz: 780, volume: 0.26, attackSeconds: 0.05, seconds: 0.12 },
    ],
  },
  start: {
    tuneful: true,
    layers: [
      ...jingle('C5 G5 E5', 0.07, { wave: 'square', lowpassHz: 3000, volume: 0.25, seconds: 0.13 }),
      ...jingle('C4 G5 C6', 0, { wave: 'triangle', volume: 0.25, seconds: 0.55, delaySeconds: 0.21 }),
    ],
  },
  record: {
    tuneful: true,
    layers: [
      ...jingle('E4 G4 C5', 0.09, { ...brass, volume: 0.4, seconds: 0.11 }),
      ...jingle('F4 A4 F5', 0, { ...brass, volume: 0.24, seconds: 0.25, delaySeconds: 0.27 }),
      ...jingle('G4 B4 D5', 0, { ...brass, volume: 0.24, seconds: 0.17, delaySeconds: 0.54 }),
      ...jingle('C4 C5 E5 G5', 0, { ...brass, volume: 0.22, seconds: 0.9, delaySeconds: 0.72 }),
      ...jingle('C6 E6 G6 C7', 0.08, { wave: 'sine', volume: 0.14, seconds: 0.35, delaySeconds: 0.85 }),
    ],
  },
} satisfies Record<string, Sound>;
