import { frameDrum, kick, tambourine, wash } from '../../../../platform/audio/drums.ts';
import { flute, lute } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { cornet, glockenspiel, horn, tinSnare, trombone, tuba } from './band.ts';

const PATROL_CHORDS = 'Dm | G | Dm | C | Dm | G';
const PATROL = `
  D5 - A4 D5 - E5 | F5 E5 D5 B4 - G4 | A4 - D5 F5 - A5 | G5 - E5 C5 - .
  D5 - A4 D5 - E5 | F5 G5 A5 B5 - G5`;

const OASIS_CHORDS = 'F | C | Bb | F | Gm | Dm | E7 | A';
const OASIS = `
  A5 - - F5 - A5 | G5 - - E5 - C5 | D5 - F5 Bb5 - A5 | A5 - - - - .
  G5 - - D5 - G5 | F5 - - A4 - D5 | E5 - G#5 B5 - G#5 | A5 - - - - .`;

const marching = {
  tuba: '1 - . 5 - .',
  horns: '. . * . . *',
  drum: 'x x?',
  snare: 'x . x? x . x? | x x? x? x . . | x . x? x . x? | x? x? x? x x x',
};
const quickMarch = { ...marching, jingles: '. x', cymbal: 'x | . | . | . | . | . | . | .' };

/** The Sunken Ruins: a jaunty march in six-eight and D Dorian, which now and then sinks into the sand. */
export const ruinsTheme: Theme = {
  beatsPerMinute: 116,
  beatsPerBar: 2,
  stepsPerBeat: 3,
  reverbSeconds: 1.5,
  parts: {
    cornet: { role: 'melody', instrument: cornet, volume: 0.4, pan: -0.1, reverb: 0.5 },
    fife: { role: 'melody', instrument: flute, volume: 0.31, pan: 0.15, reverb: 0.7 },
    trombone: { role: 'melody', instrument: trombone, volume: 0.46, pan: 0.2, reverb: 0.5 },
    horns: { role: 'harmony', instrument: horn, volume: 0.31, floor: 'G3', pan: -0.35, reverb: 0.4 },
    lute: { role: 'harmony', instrument: lute, volume: 0.27, floor: 'G3', pan: -0.4, reverb: 0.6 },
    sparkle: { role: 'harmony', instrument: glockenspiel, volume: 0.15, floor: 'G4', pan: 0.4, reverb: 0.9 },
    tuba: { role: 'bass', instrument: tuba, volume: 0.5, floor: 'G1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.56 },
    snare: { role: 'percussion', instrument: tinSnare, volume: 0.45, pan: 0.15, reverb: 0.3 },
    hand: { role: 'percussion', instrument: frameDrum, volume: 0.46, pan: -0.2, reverb: 0.5 },
    jingles: { role: 'percussion', instrument: tambourine, volume: 0.21, pan: 0.4, reverb: 0.3 },
    cymbal: { role: 'percussion', instrument: wash, volume: 0.19, reverb: 0.5 },
  },
  sections: {
    setOut: { chords: 'Dm | G | Dm | A', lines: { ...marching, lute: '1 . 5 8 . 5' } },
    patrol: {
      chords: `${PATROL_CHORDS} | Bb | A`,
      lines: { ...marching, cornet: `${PATROL} | F5 - D5 Bb4 C5 D5 | E5 - - A4 - .` },
    },
    patrolHome: {
      chords: `${PATROL_CHORDS} | Bb A | Dm`,
      lines: {
        ...quickMarch,
        cornet: `${PATROL} | F5 - D5 E5 - C#5 | D5 - - - . .`,
        sparkle: '. | 12 10 8 5 . .',
      },
    },
    oasis: { chords: OASIS_CHORDS, lines: { ...marching, fife: OASIS, lute: '1 5 8 10 8 5' } },
    quicksand: {
      chords: 'D | Eb | D | Cm | D | Eb | Cm | D | Gm | Gm | Eb | D | Gm | Eb | Bb | A',
      lines: {
        fife: `
          A4 - - D5 Eb5 F#5 | G5 - - - F#5 G5 | F#5 Eb5 D5 - - . | Eb5 D5 C5 - - .
          A4 - - D5 Eb5 F#5 | G5 - A5 Bb5 - G5 | Eb5 - G5 Eb5 D5 C5 | D5 - - - - .
          G5 - - Bb5 A5 G5  | D5 - - - - .     | Eb5 - - G5 F#5 Eb5 | D5 - - - - .
          Bb4 - D5 G5 - D5  | Bb4 - Eb5 G5 - Eb5 | D5 - F5 Bb5 - F5 | E5 - - C#5 - .`,
        lute: '1 . 5 8 5 .',
        tuba: '1 - - . . 1?',
        hand: 'x . x? . x? x?',
        jingles: '. x?',
      },
    },
    columns: {
      chords: 'Dm | Dm | Bb | C | Dm | Dm | Gm | A',
      lines: {
        ...quickMarch,
        trombone: `
          D4 - . D4 E4 F4 | A4 - - F4 - D4 | Bb3 - . D4 E4 F4 | E4 - - C4 - .
          D4 - . D4 E4 F4 | A4 - - D5 - A4 | Bb4 A4 G4 D4 - G4 | A4 - E4 A3 - .`,
      },
    },
    banners: { chords: OASIS_CHORDS, lines: { ...quickMarch, cornet: OASIS, sparkle: '1? 5? 8 10 8? 5?' } },
  },
  order: [
    'setOut',
    'patrol',
    'patrolHome',
    'oasis',
    'columns',
    'quicksand',
    'setOut',
    'patrol',
    'patrolHome',
    'columns',
    'oasis',
    'banners',
  ],
};
