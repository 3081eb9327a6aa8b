import type { Synth } from './music/instrument.ts';

export const marimba: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0.08, 0.04], level: 0.9 },
    { wave: 'sine', level: 0.35, ratio: 4, fadeSeconds: 0.14 },
  ],
  envelope: { attackSeconds: 0.003, decaySeconds: 0.8, sustain: 0, releaseSeconds: 0.4 },
};

export const vibraphone: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0.12], level: 0.65 },
    { wave: 'sine', level: 0.2, detuneCents: 10 },
    { wave: 'sine', level: 0.18, ratio: 4, fadeSeconds: 0.6 },
  ],
  envelope: { attackSeconds: 0.004, decaySeconds: 2.8, sustain: 0, releaseSeconds: 0.7 },
};

export const bell: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sine', level: 0.7 },
    { wave: 'sine', level: 0.22, ratio: 2, detuneCents: 6, fadeSeconds: 0.9 },
    { wave: 'sine', level: 0.12, ratio: 5.4, fadeSeconds: 0.2 },
  ],
  envelope: { attackSeconds: 0.002, decaySeconds: 1.8, sustain: 0, releaseSeconds: 1.2 },
};

export const flute: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0.3, 0.14, 0.04, 0.02], level: 0.65 },
    { wave: 'sine', level: 0.12, ratio: 3, detuneCents: 25, fadeSeconds: 0.08 },
  ],
  envelope: { attackSeconds: 0.035, decaySeconds: 0.4, sustain: 0.75, releaseSeconds: 0.12 },
  vibrato: { hz: 5.2, cents: 14 },
};

export const clarinet: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [1, 0.04, 0.5, 0.06, 0.24, 0.03, 0.1, 0.01, 0.04], level: 0.7 }],
  envelope: { attackSeconds: 0.03, decaySeconds: 0.6, sustain: 0.6, releaseSeconds: 0.14 },
  filter: { fromRatio: 2, toRatio: 4.5, seconds: 0.15 },
  vibrato: { hz: 4.6, cents: 7 },
};

export const fiddle: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sawtooth', level: 0.7, detuneCents: -2 },
    { wave: 'sawtooth', level: 0.25, detuneCents: 7 },
  ],
  envelope: { attackSeconds: 0.04, decaySeconds: 0.35, sustain: 0.75, releaseSeconds: 0.12 },
  filter: { fromRatio: 2.5, toRatio: 4.5, seconds: 0.12 },
  vibrato: { hz: 5.8, cents: 18 },
};

export const squareLead: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'square', level: 0.5, detuneCents: -3 },
    { wave: 'sawtooth', level: 0.2, detuneCents: 7 },
  ],
  envelope: { attackSeconds: 0.006, decaySeconds: 0.35, sustain: 0.55, releaseSeconds: 0.1 },
  filter: { fromRatio: 9, toRatio: 3.5, seconds: 0.3 },
  vibrato: { hz: 6, cents: 16 },
};

/** A string plucked a fifth of the way along lacks every fifth harmonic. */
const PLUCKED_STRING = [1, 0.8, 0.55, 0.25, 0, 0.17, 0.23, 0.2, 0.11, 0, 0.08, 0.11];

export const lute: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: PLUCKED_STRING, level: 0.75, detuneCents: -2 },
    { wave: PLUCKED_STRING, level: 0.35, detuneCents: 5 },
  ],
  envelope: { attackSeconds: 0.003, decaySeconds: 1.1, sustain: 0, releaseSeconds: 0.25 },
  filter: { fromRatio: 12, toRatio: 2.5, seconds: 0.35 },
  strumSeconds: 0.012,
};

export const harp: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [1, 0.45, 0.2, 0.12, 0.06, 0.03], level: 0.9 }],
  envelope: { attackSeconds: 0.004, decaySeconds: 1.6, sustain: 0, releaseSeconds: 0.8 },
  filter: { fromRatio: 8, toRatio: 1.6, seconds: 0.5 },
  strumSeconds: 0.035,
};

export const strings: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sawtooth', level: 0.45, detuneCents: -7 },
    { wave: 'sawtooth', level: 0.35, detuneCents: 8 },
  ],
  envelope: { attackSeconds: 0.45, decaySeconds: 1.5, sustain: 0.8, releaseSeconds: 0.8 },
  filter: { fromRatio: 1.5, toRatio: 3.5, seconds: 1.4 },
};

// The basses keep their lower harmonics strong, as a phone's speaker plays nothing else of them.
export const uprightBass: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [1, 0.65, 0.4, 0.22, 0.14, 0.08, 0.05], level: 1 }],
  envelope: { attackSeconds: 0.008, decaySeconds: 1, sustain: 0.25, releaseSeconds: 0.2 },
  filter: { fromRatio: 10, toRatio: 3.5, seconds: 0.3 },
};

export const synthBass: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sawtooth', level: 0.6 },
    { wave: 'sine', level: 0.45 },
  ],
  envelope: { attackSeconds: 0.005, decaySeconds: 0.5, sustain: 0.5, releaseSeconds: 0.08 },
  filter: { fromRatio: 16, toRatio: 4, seconds: 0.22 },
};
