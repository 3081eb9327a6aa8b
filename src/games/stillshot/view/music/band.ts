import type { Drum, Synth } from '../../../../platform/audio/music/instrument.ts';

// A hill-country dance band, which counts in fives, sevens and nines once it leaves the camp.

/** Nearly a pure tone, which the breath scoops up to its pitch. */
export const ocarina: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0.07, 0.11, 0.02], level: 0.7 },
    { wave: 'sine', level: 0.1, ratio: 2, detuneCents: 30, fadeSeconds: 0.06 },
  ],
  envelope: { attackSeconds: 0.02, decaySeconds: 0.4, sustain: 0.75, releaseSeconds: 0.09 },
  vibrato: { hz: 5.4, cents: 16 },
  bend: { semitones: -0.8, seconds: 0.045 },
};

const HAMMERED_STRING = [1, 0.65, 0.7, 0.4, 0.35, 0.18, 0.1, 0, 0.08];

/** Each note has two strings, never quite in tune, and nothing damps them. */
export const dulcimer: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: HAMMERED_STRING, level: 0.6, detuneCents: -3 },
    { wave: HAMMERED_STRING, level: 0.4, detuneCents: 5 },
  ],
  envelope: { attackSeconds: 0.002, decaySeconds: 1.3, sustain: 0, releaseSeconds: 0.45 },
  filter: { fromRatio: 11, toRatio: 3, seconds: 0.25 },
  strumSeconds: 0.018,
};

/** Its two reeds beat against each other, in place of a vibrato. */
export const concertina: Synth = {
  kind: 'synth',
  oscillators: [
    { wave: [1, 0.5, 0.7, 0.25, 0.35, 0.12, 0.15], level: 0.55, detuneCents: -5 },
    { wave: [1, 0.7, 0.4, 0.3, 0.1], level: 0.3, detuneCents: 8 },
  ],
  envelope: { attackSeconds: 0.022, decaySeconds: 0.3, sustain: 0.75, releaseSeconds: 0.06 },
};

/** A double reed: its upper harmonics outweigh its note, which carries it over the drums. */
export const shawm: Synth = {
  kind: 'synth',
  oscillators: [{ wave: [0.7, 0.8, 1, 0.55, 0.4, 0.22, 0.12], level: 0.9 }],
  envelope: { attackSeconds: 0.014, decaySeconds: 0.3, sustain: 0.75, releaseSeconds: 0.06 },
  filter: { fromRatio: 3, toRatio: 4.5, seconds: 0.05, resonanceDecibels: 2 },
  vibrato: { hz: 6.2, cents: 18 },
  bend: { semitones: 1, seconds: 0.03 },
};

/** Only its drone strings, which swell as the wheel starts to turn. */
export const hurdyGurdy: Synth = {
  kind: 'synth',
  oscillators: [{ wave: 'sawtooth', level: 0.7 }],
  envelope: { attackSeconds: 0.12, decaySeconds: 0.8, sustain: 0.8, releaseSeconds: 0.25 },
  filter: { fromRatio: 3, toRatio: 6, seconds: 0.4, resonanceDecibels: 5 },
};

/** The middle of a goblet drum's skin. */
export const gobletDrum: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.85, seconds: 0.26, fromHz: 150, toHz: 92 },
    { kind: 'skin', level: 0.3, seconds: 0.1, fromHz: 330, toHz: 240 },
    { kind: 'rattle', level: 0.6, seconds: 0.03, hz: 900, focus: 1 },
  ],
};

export const gobletRim: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.5, seconds: 0.06, fromHz: 680, toHz: 590 },
    { kind: 'rattle', level: 1.3, seconds: 0.045, hz: 3100, focus: 2 },
  ],
};

export const fingerCymbals: Drum = {
  kind: 'drum',
  strokes: [
    { kind: 'skin', level: 0.35, seconds: 0.7, fromHz: 2960, toHz: 2955 },
    { kind: 'skin', level: 0.2, seconds: 0.45, fromHz: 4710, toHz: 4700 },
    { kind: 'rattle', level: 0.8, seconds: 0.05, hz: 7500, focus: 4 },
  ],
};
