import type { Drum, Synth } from '../../../../platform/audio/music/instrument.ts';
import type { Part } from '../../../../platform/audio/theme.ts';

// A band of silk, bamboo, wood and paper.

const SILK_STRING = [1, 0.7, 0.8, 0.45, 0.4, 0.28, 0.16, 0.12, 0, 0.06];

/** The pick stretches the string, so each note starts a little sharp. */
const koto: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: SILK_STRING, level: 0.85 },
    { wave: 'triangle', level: 0.18, ratio: 5, fadeSeconds: 0.04 },
  ],
  envelope: { attackSeconds: 0.002, decaySeconds: 1.5, sustain: 0, releaseSeconds: 0.5 },
  filter: { fromRatio: 12, toRatio: 2.6, seconds: 0.22, resonanceDecibels: 3 },
  bend: { semitones: 0.35, seconds: 0.05 },
  strumSeconds: 0.028,
};

const bassKoto: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [1, 0.75, 0.5, 0.3, 0.2, 0.1, 0.06], level: 1 }],
  envelope: { attackSeconds: 0.005, decaySeconds: 1.3, sustain: 0.18, releaseSeconds: 0.25 },
  filter: { fromRatio: 12, toRatio: 3.5, seconds: 0.25 },
  bend: { semitones: 0.25, seconds: 0.06 },
};

/** Dry and buzzing, like a shamisen. */
const skinLute: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [0.7, 1, 0.6, 0.7, 0.4, 0.45, 0.25, 0.2, 0.15], level: 0.95 }],
  envelope: { attackSeconds: 0.002, decaySeconds: 0.55, sustain: 0.05, releaseSeconds: 0.12 },
  filter: { fromRatio: 14, toRatio: 4, seconds: 0.12, resonanceDecibels: 5 },
};

const bambooFlute: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0.16, 0.26, 0.05, 0.06], level: 0.68 },
    { wave: 'triangle', level: 0.12, ratio: 2, detuneCents: 35, fadeSeconds: 0.14 },
  ],
  envelope: { attackSeconds: 0.05, decaySeconds: 0.6, sustain: 0.75, releaseSeconds: 0.18 },
  vibrato: { hz: 4.6, cents: 22 },
  bend: { semitones: -1, seconds: 0.08 },
};

/** A mouth organ, whose chords swell with the breath. */
const reedPipes: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0.4, 0.3, 0.2, 0.08], level: 0.5, detuneCents: -4 },
    { wave: [1, 0.1, 0.25], level: 0.22, ratio: 2, detuneCents: 5 },
  ],
  envelope: { attackSeconds: 0.5, decaySeconds: 1.5, sustain: 0.8, releaseSeconds: 0.7 },
};

const barrelDrum: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.9, seconds: 0.42, fromHz: 130, toHz: 66 },
    { kind: 'skin', level: 0.3, seconds: 0.12, fromHz: 270, toHz: 190 },
    { kind: 'rattle', level: 0.6, seconds: 0.04, hz: 700, focus: 1 },
  ],
};

const clappers: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.5, seconds: 0.06, fromHz: 1250, toHz: 1170 },
    { kind: 'rattle', level: 1.2, seconds: 0.03, hz: 2400, focus: 5 },
  ],
};

const flickedPaper: Drum = {
  kind: 'drum',
  strokes: [{ kind: 'rattle', level: 1.1, seconds: 0.055, hz: 4200, focus: 1.2, attackSeconds: 0.006 }],
};

const turnedPage: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'rattle', level: 0.8, seconds: 0.5, hz: 2800, focus: 0.8, attackSeconds: 0.16 },
    { kind: 'rattle', level: 0.5, seconds: 0.25, hz: 6000, focus: 1.5, attackSeconds: 0.05 },
  ],
};

/** Where each player sits, and how loudly they play unless a theme says otherwise. */
export const band = {
  koto: { role: 'melody', instrument: koto, volume: 0.6, pan: 0.1, reverb: 0.6 },
  flute: { role: 'melody', instrument: bambooFlute, volume: 0.4, pan: -0.1, reverb: 0.8 },
  lute: { role: 'melody', instrument: skinLute, volume: 0.58, pan: -0.2, reverb: 0.35 },
  ripple: { role: 'harmony', instrument: koto, volume: 0.28, floor: 'F3', pan: 0.38, reverb: 0.6 },
  pipes: { role: 'harmony', instrument: reedPipes, volume: 0.2, floor: 'G3', pan: -0.35, reverb: 0.8 },
  bass: { role: 'bass', instrument: bassKoto, volume: 0.54, floor: 'A1' },
  drum: { role: 'percussion', instrument: barrelDrum, volume: 0.54, reverb: 0.35 },
  wood: { role: 'percussion', instrument: clappers, volume: 0.3, pan: -0.3, reverb: 0.5 },
  paper: { role: 'percussion', instrument: flickedPaper, volume: 0.26, pan: 0.35, reverb: 0.2 },
  page: { role: 'percussion', instrument: turnedPage, volume: 0.2, pan: 0.2, reverb: 0.7 },
} satisfies Record<string, Part>;
