import { clap, hat, machineKick, wash } from '../../../../platform/audio/drums.ts';
import {
  analogueBrass,
  glass,
  sequencer,
  subBass,
  sweepPad,
  theremin,
} from '../../../../platform/audio/synths.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';

const CALL_CHORDS = 'D | Bm7 | G | A | D | Bm7 | G A | D';
const CALL_ANSWERED = `
  D4 - - A4 - - E5 - | F#5 - E5 - A4 - - - | . . B4 D5 G5 - F#5 D5 | E5 - - C#5 A4 - - .
  D4 - - A4 - - E5 - | F#5 - G5 - A5 - - - | B5 - - G5 F#5 - E5 -  | D5 - - - - - . .`;

const calm = { pad: '*', bass: '1', heart: 'x x? . . . . . .' };
const soaring = {
  pad: '*',
  bass: '1 - - 1 - - 5 8?',
  ripple: '1 5? 8? 10? 12 10? 8? 5? 1 5? 8? 10? 12 10? 8? 5?',
  heart: 'x . . x? x . . .',
  clap: '. x . x',
  static: 'x? x x? x x? x x? x',
  wind: 'x | . | . | .',
};

/** The menu's tune in D major. Its hanging ninth falls to the tonic at last, and a new day begins. */
export const endingTheme: Theme = {
  beatsPerMinute: 88,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 2.8,
  parts: {
    castaway: { role: 'melody', instrument: theremin, volume: 0.34, pan: 0.1, reverb: 0.8, echo: 0.12 },
    sun: { role: 'melody', instrument: analogueBrass, volume: 0.43, pan: -0.1, reverb: 0.8 },
    beacon: { role: 'harmony', instrument: glass, volume: 0.2, pan: 0.4, reverb: 1, echo: 0.25 },
    ripple: {
      role: 'harmony',
      instrument: sequencer,
      volume: 0.22,
      floor: 'F3',
      pan: -0.4,
      reverb: 0.6,
      echo: 0.2,
    },
    pad: { role: 'harmony', instrument: sweepPad, volume: 0.26, floor: 'F#3', pan: 0.2, reverb: 0.9 },
    bass: { role: 'bass', instrument: subBass, volume: 0.42, floor: 'A1' },
    heart: { role: 'percussion', instrument: machineKick, volume: 0.62, reverb: 0.2 },
    clap: { role: 'percussion', instrument: clap, volume: 0.32, reverb: 0.9 },
    static: { role: 'percussion', instrument: hat, volume: 0.2, pan: 0.35, reverb: 0.3 },
    wind: { role: 'percussion', instrument: wash, volume: 0.2, reverb: 1 },
  },
  sections: {
    signal: { chords: 'Bbmaj7 | C', lines: { ...calm, beacon: 'D5 . . A5 . . E6 - | - - - - G5 - E5 -' } },
    answer: {
      chords: CALL_CHORDS,
      lines: { ...calm, castaway: CALL_ANSWERED, ripple: '1 5? 8 12? 10 8? 5 8?' },
    },
    liftOff: {
      chords: 'G | D | Em7 | Bm | G | D | Bb | C',
      lines: {
        ...soaring,
        sun: `
          G4 - - D5 - - A5 - | B5 - A5 - D5 - - -   | E5 - - G5 - - B5 -  | A5 - - F#5 D5 - B4 -
          G4 - - D5 - - A5 - | B5 - A5 - F#5 - D5 - | F5 - - D5 - - Bb5 - | G5 - - - E5 - . .`,
      },
    },
    homeward: {
      chords: CALL_CHORDS,
      lines: {
        ...soaring,
        sun: CALL_ANSWERED,
        beacon: 'F#5 A5 | B5 D6 | B5 | C#6 E6 | F#6 | D6 | D6 C#6 | A5+D6',
      },
    },
    tomorrow: {
      chords: 'G | Gm | D | D',
      lines: {
        ...calm,
        castaway: 'D4 - - A4 - - E5 - | - - - - G5 - E5 - | D5 | - .',
        beacon: '. | . | . . D5 A5 | D6',
      },
    },
  },
  order: ['signal', 'answer', 'liftOff', 'homeward', 'tomorrow'],
};
