import type { Drum } from './music/instrument.ts';

export const kick: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 1, seconds: 0.24, fromHz: 160, toHz: 48 },
    { kind: 'rattle', level: 0.4, seconds: 0.02, hz: 1800, focus: 1 },
  ],
};

export const snare: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.5, seconds: 0.11, fromHz: 260, toHz: 175 },
    { kind: 'rattle', level: 1.2, seconds: 0.18, hz: 3000, focus: 0.7 },
  ],
};

export const hat: Drum = {
  kind: 'drum',
  strokes: [{ kind: 'rattle', level: 1.4, seconds: 0.06, hz: 8500, focus: 1.5 }],
};

export const tom: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.9, seconds: 0.32, fromHz: 210, toHz: 125 },
    { kind: 'rattle', level: 0.6, seconds: 0.05, hz: 1100, focus: 1 },
  ],
};

export const frameDrum: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.8, seconds: 0.34, fromHz: 125, toHz: 72 },
    { kind: 'skin', level: 0.3, seconds: 0.14, fromHz: 230, toHz: 165 },
    { kind: 'rattle', level: 1, seconds: 0.06, hz: 600, focus: 1 },
  ],
};

export const woodblock: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.8, seconds: 0.06, fromHz: 950, toHz: 880 },
    { kind: 'rattle', level: 1, seconds: 0.025, hz: 2300, focus: 4 },
  ],
};

export const shaker: Drum = {
  kind: 'drum',
  strokes: [{ kind: 'rattle', level: 1.3, seconds: 0.09, hz: 5500, focus: 1.6, attackSeconds: 0.018 }],
};

export const tambourine: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'rattle', level: 2, seconds: 0.2, hz: 6200, focus: 9 },
    { kind: 'rattle', level: 1.6, seconds: 0.15, hz: 9100, focus: 7, attackSeconds: 0.01 },
  ],
};

export const machineKick: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 1, seconds: 0.26, fromHz: 130, toHz: 46 },
    { kind: 'skin', level: 0.35, seconds: 0.03, fromHz: 900, toHz: 140 },
  ],
};

export const clap: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'rattle', level: 1.6, seconds: 0.02, hz: 1300, focus: 1.5 },
    { kind: 'rattle', level: 1.8, seconds: 0.17, hz: 1600, focus: 1.2, attackSeconds: 0.016 },
  ],
};

export const zap: Drum = {
  kind: 'drum',
  strokes: [{ kind: 'skin', level: 0.7, seconds: 0.13, fromHz: 2600, toHz: 220 }],
};

export const anvil: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.4, seconds: 0.14, fromHz: 830, toHz: 810 },
    { kind: 'skin', level: 0.25, seconds: 0.1, fromHz: 1290, toHz: 1270 },
    { kind: 'rattle', level: 1.6, seconds: 0.09, hz: 3400, focus: 6 },
  ],
};

export const wash: Drum = {
  kind: 'drum',
  strokes: [{ kind: 'rattle', level: 0.9, seconds: 1.6, hz: 5200, focus: 0.6, attackSeconds: 0.02 }],
};
