import { clap, hat, machineKick, wash, zap } from '../../../../platform/audio/drums.ts';
import {
  acidBass,
  droplet,
  pulseLead,
  sequencer,
  sweepPad,
  theremin,
} from '../../../../platform/audio/synths.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';

const WADE_CHORDS = 'Em | Em | A | A | Em | Em';
const WADE = `
  E4 - - B4 - - F#5 - | G5 - F#5 - B4 - . . | . C#5 . E5 . C#5 B4 A4 | B4 - C#5 A4 - . . .
  E4 - - B4 - - F#5 - | G5 - A5 - B5 - . G5`;
const WADE_ON = `${WADE} | A5 - G5 E5 . G5 . E5 | F#5 - - D5 - - . .`;
const WADE_HOME = `${WADE} | A5 G5 E5 . F#5 . D5 . | E5 - - - . . . .`;

const CLEARING_CHORDS = 'Cmaj7 | D | Bm7 | Em | Cmaj7 | D | A | B7';
const CLEARING = `
  G5 - - E5 - - B4 - | A4 - D5 - F#5 - - - | F#5 - - D5 - - A4 - | G4 - B4 - E5 - - -
  G5 - - E5 - - B5 - | A5 - F#5 - D5 - - - | E5 - - C#5 - - A5 - | F#5 - - - D#5 - . .`;

const ooze = {
  bass: '1! . . 1 . . 8 . . 1? 1 . 5 . 8 1?',
  bubbles: '. . 8 . . 5? . 12 . . 10 . . 8? 5 . | . . 8 . . 10? . 5 . . 12 8? . . . .',
  kick: 'x x x x',
  hat: '. x . x . x . x',
};
const drive = {
  ...ooze,
  clap: '. x . x',
  hat: '. . x x? . . x . . . x x? . x? x .',
  frog: '. | . | . | . . . . . . . . . . x . . x x? .',
};
const open = {
  ...drive,
  bass: '1 . 8 1? . 1 8 . 1 . 8 1? . 5 8 5?',
  mist: '*',
  splash: 'x | . | . | .',
};

/** The marsh, in E Dorian: a squelching bass under rising bubbles. */
export const marshTheme: Theme = {
  beatsPerMinute: 120,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 1.5,
  parts: {
    lead: { role: 'melody', instrument: pulseLead, volume: 0.5, reverb: 0.5, echo: 0.14 },
    wisp: { role: 'melody', instrument: theremin, volume: 0.34, pan: 0.1, reverb: 0.7, echo: 0.12 },
    bubbles: {
      role: 'harmony',
      instrument: droplet,
      volume: 0.35,
      floor: 'C4',
      pan: 0.45,
      reverb: 0.6,
      echo: 0.25,
    },
    reeds: { role: 'harmony', instrument: sequencer, volume: 0.3, floor: 'G3', pan: -0.4, reverb: 0.5 },
    mist: { role: 'harmony', instrument: sweepPad, volume: 0.24, floor: 'G3', pan: -0.25, reverb: 0.8 },
    bass: { role: 'bass', instrument: acidBass, volume: 0.56, floor: 'A1' },
    kick: { role: 'percussion', instrument: machineKick, volume: 0.65 },
    clap: { role: 'percussion', instrument: clap, volume: 0.38, reverb: 0.5 },
    hat: { role: 'percussion', instrument: hat, volume: 0.24, pan: 0.3 },
    frog: { role: 'percussion', instrument: zap, volume: 0.22, pan: -0.45, reverb: 0.5 },
    splash: { role: 'percussion', instrument: wash, volume: 0.18, reverb: 0.6 },
  },
  sections: {
    seep: { chords: 'Em | Em | A | A', lines: { ...ooze, frog: drive.frog } },
    wade: { chords: `${WADE_CHORDS} | C | D`, lines: { ...drive, lead: WADE_ON } },
    wadeHome: {
      chords: `${WADE_CHORDS} | C D | Em`,
      lines: { ...drive, lead: WADE_HOME, reeds: '. * . . *? . . *' },
    },
    clearing: { chords: CLEARING_CHORDS, lines: { ...open, wisp: CLEARING } },
    underwater: {
      chords: 'Em | Em | Cmaj7 | Cmaj7 | Am7 | Am7 | Bsus4 | B',
      lines: {
        bubbles: '1 5? 8 . 10 . 8? 12 . 5? 8 . 12? 10 . 8?',
        wisp: 'E4 B4 | F#5 | G5 - F#5 - | B4 | A4 E5 | B5 | F#5 | - .',
        mist: '*',
        bass: '1 - - 1? . . . 8?',
        kick: 'x . . x? . . . .',
        frog: '. | . . . x',
      },
    },
    surface: { chords: CLEARING_CHORDS, lines: { ...open, lead: CLEARING, reeds: '1 5 8 5 10 5 8 5' } },
  },
  order: ['seep', 'wade', 'wadeHome', 'clearing', 'underwater', 'wade', 'surface', 'wadeHome'],
};
