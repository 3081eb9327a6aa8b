import type { Drum, Synth } from '../../../../platform/audio/music/instrument.ts';

/** Brass brightens after the note starts, and the lips find its pitch from below. */
export const cornet: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0.9, 0.75, 0.55, 0.4, 0.25, 0.15, 0.08], level: 0.8 },
    { wave: 'sawtooth', level: 0.2, detuneCents: 7 },
  ],
  envelope: { attackSeconds: 0.018, decaySeconds: 0.4, sustain: 0.65, releaseSeconds: 0.08 },
  filter: { fromRatio: 1.5, toRatio: 5, seconds: 0.06, resonanceDecibels: 2 },
  vibrato: { hz: 5.6, cents: 11 },
  bend: { semitones: -0.6, seconds: 0.04 },
};

export const trombone: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sawtooth', level: 0.65, detuneCents: -3 },
    { wave: 'sawtooth', level: 0.3, detuneCents: 6 },
  ],
  envelope: { attackSeconds: 0.03, decaySeconds: 0.6, sustain: 0.7, releaseSeconds: 0.12 },
  filter: { fromRatio: 2, toRatio: 7, seconds: 0.11, resonanceDecibels: 3 },
  bend: { semitones: -1.2, seconds: 0.08 },
};

/** One oscillator, as the horns play a whole chord on every off-beat. */
export const horn: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [1, 0.6, 0.35, 0.18, 0.08], level: 0.8 }],
  envelope: { attackSeconds: 0.015, decaySeconds: 0.25, sustain: 0.5, releaseSeconds: 0.07 },
};

/** Its second harmonic is its strongest, so that a phone's speaker plays it. */
export const tuba: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [0.8, 1, 0.7, 0.45, 0.25, 0.14, 0.07], level: 1 }],
  envelope: { attackSeconds: 0.02, decaySeconds: 0.4, sustain: 0.55, releaseSeconds: 0.09 },
  filter: { fromRatio: 3, toRatio: 7, seconds: 0.06 },
  bend: { semitones: -0.7, seconds: 0.05 },
};

/** Short enough to play runs without blurring them. */
export const glockenspiel: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sine', level: 0.75 },
    { wave: 'sine', level: 0.2, ratio: 2.76, fadeSeconds: 0.15 },
  ],
  envelope: { attackSeconds: 0.002, decaySeconds: 0.9, sustain: 0, releaseSeconds: 0.45 },
};

/** Higher and drier than a kit's snare, so that each stroke of a roll is heard. */
export const tinSnare: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.4, seconds: 0.07, fromHz: 380, toHz: 270 },
    { kind: 'rattle', level: 1.4, seconds: 0.12, hz: 3600, focus: 0.8 },
  ],
};
