import type { Drum, Synth } from '../../../../platform/audio/music/instrument.ts';

// The royal household's band, which is smaller than it thinks it is.

/** It scoops up to every note, as a keen player does. */
export const cornet: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0.85, 0.7, 0.5, 0.34, 0.2, 0.12, 0.06], level: 0.75 },
    { wave: 'sawtooth', level: 0.15, detuneCents: 6 },
  ],
  envelope: { attackSeconds: 0.018, decaySeconds: 0.3, sustain: 0.72, releaseSeconds: 0.07 },
  filter: { fromRatio: 1.6, toRatio: 5, seconds: 0.06, resonanceDecibels: 2 },
  vibrato: { hz: 5.6, cents: 13 },
  bend: { semitones: -0.7, seconds: 0.04 },
};

/** Soft and short, for the "pah" of an oom-pah. */
export const horns: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [1, 0.6, 0.32, 0.16, 0.08], level: 0.8 }],
  envelope: { attackSeconds: 0.02, decaySeconds: 0.25, sustain: 0.6, releaseSeconds: 0.08 },
  filter: { fromRatio: 1.8, toRatio: 4, seconds: 0.07 },
};

/** Its second and third harmonics are strong, so that a phone's speaker has something to play. */
export const tuba: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [1, 0.9, 0.65, 0.4, 0.24, 0.14, 0.07], level: 0.95 }],
  envelope: { attackSeconds: 0.018, decaySeconds: 0.28, sustain: 0.5, releaseSeconds: 0.08 },
  filter: { fromRatio: 3, toRatio: 7, seconds: 0.05 },
  bend: { semitones: -1, seconds: 0.04 },
};

/** A weak note under strong harmonics, which makes it sound as if it has a cold. */
export const bassoon: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [0.5, 1, 0.8, 0.3, 0.32, 0.14, 0.08], level: 0.9 }],
  envelope: { attackSeconds: 0.016, decaySeconds: 0.25, sustain: 0.65, releaseSeconds: 0.05 },
  vibrato: { hz: 4.8, cents: 8 },
};

export const harpsichord: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sawtooth', level: 0.65 },
    { wave: 'sawtooth', level: 0.2, ratio: 2, detuneCents: 4, fadeSeconds: 0.4 },
  ],
  envelope: { attackSeconds: 0.002, decaySeconds: 0.9, sustain: 0, releaseSeconds: 0.08 },
  filter: { fromRatio: 16, toRatio: 6, seconds: 0.3 },
  strumSeconds: 0.016,
};

/** Its bars are tuned to ring at three times their note. */
export const xylophone: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sine', level: 0.9 },
    { wave: 'sine', level: 0.45, ratio: 3, fadeSeconds: 0.09 },
  ],
  envelope: { attackSeconds: 0.002, decaySeconds: 0.42, sustain: 0, releaseSeconds: 0.2 },
};

/** A tower bell hums an octave below its note, and has a minor third in it. */
export const towerBell: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0.5, 0.25, 0.18], level: 0.55 },
    { wave: 'sine', level: 0.25, ratio: 0.5 },
    { wave: 'sine', level: 0.14, ratio: 2.4, fadeSeconds: 0.5 },
  ],
  envelope: { attackSeconds: 0.002, decaySeconds: 2.4, sustain: 0, releaseSeconds: 1.1 },
};

/** Hardwood on a judge's bench. It doubles the two knocks that end the motif. */
export const gavel: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.8, seconds: 0.07, fromHz: 560, toHz: 430 },
    { kind: 'skin', level: 0.4, seconds: 0.11, fromHz: 240, toHz: 190 },
    { kind: 'rattle', level: 1.2, seconds: 0.03, hz: 1700, focus: 3 },
  ],
};
