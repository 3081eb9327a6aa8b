import type { Synth } from './music/instrument.ts';

export const theremin: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [1, 0.22, 0.1, 0.03], level: 0.7 }],
  envelope: { attackSeconds: 0.07, decaySeconds: 0.8, sustain: 0.8, releaseSeconds: 0.35 },
  vibrato: { hz: 5.6, cents: 24 },
  bend: { semitones: -1.5, seconds: 0.14 },
};

export const analogueBrass: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sawtooth', level: 0.6, detuneCents: -5 },
    { wave: 'sawtooth', level: 0.35, detuneCents: 8 },
  ],
  envelope: { attackSeconds: 0.03, decaySeconds: 0.9, sustain: 0.75, releaseSeconds: 0.3 },
  filter: { fromRatio: 1.2, toRatio: 5, seconds: 0.25, resonanceDecibels: 3 },
  vibrato: { hz: 5, cents: 12 },
  bend: { semitones: -0.5, seconds: 0.08 },
};

/** The harmonics of a pulse that is high for a quarter of its cycle. */
const QUARTER_PULSE = [1, 0.71, 0.33, 0, -0.2, -0.24, -0.14, 0, 0.11, 0.14, 0.09];

export const pulseLead: Synth = {
  kind: 'synth',
  oscillators: [{ wave: QUARTER_PULSE, level: 0.85 }],
  envelope: { attackSeconds: 0.006, decaySeconds: 0.4, sustain: 0.65, releaseSeconds: 0.1 },
  filter: { fromRatio: 7, toRatio: 2.5, seconds: 0.35, resonanceDecibels: 6 },
  vibrato: { hz: 6, cents: 15 },
  bend: { semitones: -2, seconds: 0.05 },
};

/** Its vibrato is as fast as a wingbeat, and so is heard as a rasp. */
export const waspLead: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sawtooth', level: 0.65, detuneCents: -6 },
    { wave: 'square', level: 0.22, detuneCents: 9 },
  ],
  envelope: { attackSeconds: 0.01, decaySeconds: 0.3, sustain: 0.7, releaseSeconds: 0.08 },
  filter: { fromRatio: 2.5, toRatio: 5, seconds: 0.12, resonanceDecibels: 5 },
  vibrato: { hz: 23, cents: 28 },
  bend: { semitones: 1, seconds: 0.05 },
};

export const sawStack: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sawtooth', level: 0.5, detuneCents: -10 },
    { wave: 'sawtooth', level: 0.35, detuneCents: 11 },
    { wave: 'square', level: 0.22, ratio: 0.5 },
  ],
  envelope: { attackSeconds: 0.006, decaySeconds: 0.4, sustain: 0.7, releaseSeconds: 0.1 },
  filter: { fromRatio: 10, toRatio: 5, seconds: 0.3 },
};

export const glass: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0, 0.12], level: 0.6 },
    { wave: 'sine', level: 0.22, ratio: 2, detuneCents: 9 },
    { wave: 'sine', level: 0.1, ratio: 7, fadeSeconds: 0.2 },
  ],
  envelope: { attackSeconds: 0.004, decaySeconds: 1.4, sustain: 0.35, releaseSeconds: 0.6 },
};

export const droplet: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [1, 0.1], level: 1 }],
  envelope: { attackSeconds: 0.006, decaySeconds: 0.22, sustain: 0, releaseSeconds: 0.1 },
  bend: { semitones: -9, seconds: 0.05 },
};

/** One oscillator and a short release, as an arpeggio plays many notes a second. */
export const sequencer: Synth = {
  kind: 'synth',
  oscillators: [{ wave: 'square', level: 0.7 }],
  envelope: { attackSeconds: 0.003, decaySeconds: 0.35, sustain: 0.1, releaseSeconds: 0.1 },
  filter: { fromRatio: 9, toRatio: 1.6, seconds: 0.16, resonanceDecibels: 6 },
};

export const sweepPad: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sawtooth', level: 0.4, detuneCents: -9 },
    { wave: 'square', level: 0.22, detuneCents: 9 },
  ],
  envelope: { attackSeconds: 0.5, decaySeconds: 2, sustain: 0.8, releaseSeconds: 0.9 },
  filter: { fromRatio: 1, toRatio: 6, seconds: 4, resonanceDecibels: 7 },
};

export const subBass: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [1, 0.5, 0.35, 0.15, 0.1, 0.04], level: 0.9 }],
  envelope: { attackSeconds: 0.015, decaySeconds: 1.2, sustain: 0.55, releaseSeconds: 0.15 },
};

export const acidBass: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'sawtooth', level: 0.5 },
    { wave: 'sine', level: 0.45 },
  ],
  envelope: { attackSeconds: 0.004, decaySeconds: 0.4, sustain: 0.55, releaseSeconds: 0.06 },
  filter: { fromRatio: 20, toRatio: 3, seconds: 0.2, resonanceDecibels: 12 },
};

export const growlBass: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: 'square', level: 0.45 },
    { wave: 'sawtooth', level: 0.4, ratio: 2, detuneCents: 14 },
  ],
  envelope: { attackSeconds: 0.004, decaySeconds: 0.35, sustain: 0.6, releaseSeconds: 0.06 },
  filter: { fromRatio: 22, toRatio: 7, seconds: 0.15, resonanceDecibels: 4 },
};
