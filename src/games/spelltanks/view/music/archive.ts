import { kick, tambourine, wash, woodblock } from '../../../../platform/audio/drums.ts';
import { bell, clarinet, harp, strings } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { cornet, glockenspiel, horn, tinSnare, tuba } from './band.ts';

const TIPTOE_CHORDS = 'Em | Em | Am | B7 | Em | C';
const TIPTOE = `
  E5 . G5 . B5 . A#5 B5 | G5 . E5 . B4 - . . | C5 . E5 . A5 . G#5 A5 | F#5 . D#5 . B4 - . .
  E5 . G5 . B5 . A#5 B5 | C6 . G5 . E5 - G5 .`;
const TIPTOE_ON = `${TIPTOE} | F#5 . C#5 . A#4 . E5 . | D#5 - F#5 - B4 - . .`;
const TIPTOE_HOME = `${TIPTOE} | A5 . C5 . B4 . D#5 . | E5 - - - . . . .`;

const AURORA_CHORDS = 'Cmaj7 | D | Bm7 | Em | Am7 | D | Gmaj7 | B7';
const AURORA = `
  G4 - C5 - E5 - - G5 | F#5 - - - D5 - A4 - | B4 - D5 - F#5 - - A5 | G5 - - - E5 - - .
  E5 - - D5 C5 - E5 - | A5 - - G5 F#5 - D5 - | B4 - D5 - G5 - F#5 - | D#5 - - - - - . .`;

const creeping = {
  tuba: '1 . . . 5 . . 5?',
  pages: '. 5? 8 5? . 5? 10 5?',
  drum: 'x . x? .',
  clock: '. x . x?',
  sleigh: 'x? x x? x x? x x? x',
};
const marching = {
  ...creeping,
  tuba: '1 . 5 .',
  horns: '. . * . . . * .',
  snare: '. . . . x . x? x? . . . . x . . . | . . . . x . x? x? x . x? . x x? x? x?',
};

/** The Frozen Archive, in E minor. The band tiptoes between the shelves, and keeps forgetting to be quiet. */
export const archiveTheme: Theme = {
  beatsPerMinute: 124,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 2.6,
  parts: {
    musicBox: { role: 'melody', instrument: bell, volume: 0.33, pan: 0.15, reverb: 0.8, echo: 0.12 },
    cornet: { role: 'melody', instrument: cornet, volume: 0.37, pan: -0.1, reverb: 0.8 },
    owl: { role: 'melody', instrument: clarinet, volume: 0.4, pan: -0.15, reverb: 0.7 },
    horns: { role: 'harmony', instrument: horn, volume: 0.28, floor: 'G3', pan: 0.3, reverb: 0.6 },
    pages: { role: 'harmony', instrument: harp, volume: 0.21, floor: 'E3', pan: -0.4, reverb: 0.6 },
    frost: { role: 'harmony', instrument: strings, volume: 0.21, floor: 'B3', pan: 0.2, reverb: 1 },
    icicles: {
      role: 'harmony',
      instrument: glockenspiel,
      volume: 0.14,
      floor: 'A4',
      pan: 0.45,
      reverb: 1,
      echo: 0.3,
    },
    tuba: { role: 'bass', instrument: tuba, volume: 0.52, floor: 'A1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.54, reverb: 0.2 },
    snare: { role: 'percussion', instrument: tinSnare, volume: 0.44, pan: 0.1, reverb: 0.5 },
    clock: { role: 'percussion', instrument: woodblock, volume: 0.21, pan: -0.45, reverb: 0.6 },
    sleigh: { role: 'percussion', instrument: tambourine, volume: 0.15, pan: 0.4, reverb: 0.4 },
    draught: { role: 'percussion', instrument: wash, volume: 0.17, reverb: 1 },
  },
  sections: {
    hush: {
      chords: 'Em | Cmaj7 | Em | B7',
      lines: { ...creeping, frost: '*', icicles: '12 10 8 5 . . . . | .' },
    },
    tiptoe: { chords: `${TIPTOE_CHORDS} | F#7 | B`, lines: { ...creeping, musicBox: TIPTOE_ON } },
    forgetting: {
      chords: `${TIPTOE_CHORDS} | Am B7 | Em`,
      lines: { ...marching, cornet: TIPTOE_HOME, icicles: '. | . . . . 12 10 8 5' },
    },
    aurora: {
      chords: AURORA_CHORDS,
      lines: { ...marching, cornet: AURORA, frost: '*', draught: 'x | . | . | .' },
    },
    stacks: {
      chords: 'Am | Fm | Am | Fm | Em | Cm | F#dim | B7',
      lines: {
        ...creeping,
        owl: `
          A4 - E4 - . . A4 B4 | C5 - Ab4 - F4 - . . | A4 - E4 - . . C5 B4 | Ab4 - - - . . . .
          G4 - B4 - . . E5 D5 | Eb5 - C5 - G4 - . . | F#4 . A4 . C5 . A4 . | B4 - - - D#4 - . .`,
        frost: '*?',
        icicles: '. | . . . . . 12 10 8',
      },
    },
    snowfall: {
      chords: AURORA_CHORDS,
      lines: { ...creeping, musicBox: AURORA, frost: '*', icicles: '12? 8? 10? 5? 8? 3? 5? 1?' },
    },
  },
  order: ['hush', 'tiptoe', 'forgetting', 'aurora', 'stacks', 'tiptoe', 'snowfall', 'forgetting'],
};
