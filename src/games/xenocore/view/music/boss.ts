import { anvil, hat, machineKick, snare, tom, wash } from '../../../../platform/audio/drums.ts';
import { growlBass, sawStack, sequencer, sweepPad, theremin } from '../../../../platform/audio/synths.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';

const HUNT_CHORDS = 'Cm | Cm | Db | Cm | Cm | Ab';
const HUNT = `
  C4 - - G4 - - Db5 - | Eb5 - Db5 - G4 - - . | Ab4 . Ab4 F4 . Ab4 Db5 C5 | G4 - F#4 G4 - - . .
  C4 - - G4 - - Db5 - | Eb5 - F5 - Ab5 - - G5`;
const HUNT_ON = `${HUNT} | F5 . F5 Db5 . Ab4 Db5 F5 | D5 - - B4 - - G4 .`;
const HUNT_HOME = `${HUNT} | F5 Db5 Ab4 F5 D5 B4 G4 D5 | C5 - - - . . . .`;

const DUEL_CHORDS = 'Fm | Db | Cm | Cm | Fm | Db | Ddim | G';
const DUEL = `
  F4 - - C5 - - G5 - | Ab5 - G5 - F5 - Db5 -  | Eb5 - - G5 - - C5 - | - - - - Eb5 D5 C5 G4
  F4 - - C5 - - G5 - | Ab5 - Bb5 - C6 - Ab5 - | Ab5 - - F5 - - D5 - | G5 - - - B4 C5 D5 .`;

const charge = {
  bass: '1! . 1 1 1 . 1 1 8! . 1 1 1 . 8 1',
  kick: 'x x x x',
  snare: '. x . x | . x . x | . x . x | . . . . x . . . . . x? x? x x? x x',
  hat: 'x? x x? x x? x x? x',
  crash: 'x | . | . | .',
};
const rampage = {
  ...charge,
  kick: 'x . . x x . x? .',
  alarm: '8 5? 1? 8 5? 1? 10 5? 8 5? 1? 8 5? 1? 12 8?',
  dread: '*',
};

/** A guardian, in C minor. It mocks the call, whose second fifth it crushes to a tritone. */
export const bossTheme: Theme = {
  beatsPerMinute: 164,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 1.3,
  parts: {
    beast: { role: 'melody', instrument: sawStack, volume: 0.56, reverb: 0.5 },
    siren: { role: 'melody', instrument: theremin, volume: 0.32, pan: 0.15, reverb: 0.9, echo: 0.15 },
    stabs: { role: 'harmony', instrument: sawStack, volume: 0.34, floor: 'G3', pan: 0.3, reverb: 0.6 },
    alarm: { role: 'harmony', instrument: sequencer, volume: 0.19, floor: 'G3', pan: -0.45, reverb: 0.4 },
    dread: { role: 'harmony', instrument: sweepPad, volume: 0.24, floor: 'F3', pan: 0.3, reverb: 0.7 },
    bass: { role: 'bass', instrument: growlBass, volume: 0.52, floor: 'G1' },
    kick: { role: 'percussion', instrument: machineKick, volume: 0.66 },
    snare: { role: 'percussion', instrument: snare, volume: 0.46, reverb: 0.4 },
    hat: { role: 'percussion', instrument: hat, volume: 0.22, pan: 0.3 },
    tom: { role: 'percussion', instrument: tom, volume: 0.5, pan: -0.25, reverb: 0.5 },
    anvil: { role: 'percussion', instrument: anvil, volume: 0.3, pan: 0.4, reverb: 0.8 },
    crash: { role: 'percussion', instrument: wash, volume: 0.24, reverb: 0.5 },
  },
  sections: {
    rise: {
      chords: 'C5 | Db5 | C5 | F#5',
      lines: { ...charge, stabs: '1+5! . . 1+5 . . 1+5 .', anvil: '. . . x' },
    },
    hunt: { chords: `${HUNT_CHORDS} | Db | G`, lines: { ...charge, beast: HUNT_ON } },
    huntHome: { chords: `${HUNT_CHORDS} | Db G | Cm`, lines: { ...rampage, beast: HUNT_HOME } },
    duel: { chords: DUEL_CHORDS, lines: { ...rampage, beast: DUEL } },
    stalk: {
      chords: 'Cm | Cm | F#m | F#m | Cm | Cm | Db | G',
      lines: {
        siren: 'C5 G5 | Db6 - C6 - | F#4 C#5 | G5 - F#5 - | C5 G5 | Db6 - Eb6 - | Db6 Ab5 | B5',
        dread: '*',
        bass: '1! - - 1 - - 1 1',
        kick: 'x . . x . . . .',
        tom: '. . x? . . x? x x | . . . . x . x? . . . x x? x x? x x',
        anvil: '. . x .',
      },
    },
    lastStand: {
      chords: DUEL_CHORDS,
      lines: {
        ...rampage,
        beast: DUEL,
        siren: 'C6? | Db6? | C6? | G5? | Ab5? | F5? | D6? | B5?',
        kick: 'x x? x x? x x? x x?',
        anvil: '. x . x',
      },
    },
  },
  order: ['rise', 'hunt', 'huntHome', 'duel', 'stalk', 'rise', 'hunt', 'huntHome', 'lastStand'],
};
