import { shaker } from '../../../../platform/audio/drums.ts';
import { uprightBass } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { concertina, dulcimer, fingerCymbals, gobletDrum, gobletRim, ocarina } from './band.ts';

const TRAIL_CHORDS = 'D | D | G | A | D | Bm';
const TRAIL = `
  A4 - D5 - E5 - . | A5 - - - F#5 G5 A5 | B5 - G5 - D5 E5 G5 | E5 - C#5 - A4 - .
  A4 - D5 - E5 - . | F#5 - B5 - A5 F#5 D5`;
const TRAIL_ON = `${TRAIL} | E5 F#5 G#5 - B5 G#5 E5 | A5 - - - - - .`;
const TRAIL_HOME = `${TRAIL} | G5 F#5 E5 - C#5 D5 E5 | D5 - - - - - .`;

const CHASE_CHORDS = 'C | G | D | D | C | G | Em | A';
const CHASE = `
  G5 E5 G5 E5 C5 D5 E5 | D5 B4 D5 B4 G4 A4 B4 | A4 D5 F#5 D5 A5 G5 F#5 | E5 F#5 D5 - A4 - .
  G5 E5 G5 E5 C6 B5 A5 | B5 G5 B5 G5 D5 E5 F#5 | G5 F#5 E5 D5 B4 C#5 D5 | E5 - A5 - A4 - .`;

const stalking = {
  bass: '1 - . . 5 - .',
  strum: '1 5? 8 5? 10 8? 5?',
  drum: 'x . . . x . .',
  leaves: 'x x? x x? x x? x?',
};
const running = {
  ...stalking,
  bass: '1! - 5 . 8 - 5?',
  bellows: '. * . * . * .',
  rim: '. . x . . x? x? | . . x . . x? x | . . x . . x? x? | . x? x x? . x x!',
  cymbals: 'x | . | . | .',
};

/** The Greenwood: a running dance in D, seven quavers to the bar, counted two, two, three. */
export const greenwoodTheme: Theme = {
  beatsPerMinute: 312,
  beatsPerBar: 7,
  stepsPerBeat: 1,
  reverbSeconds: 1.5,
  parts: {
    ocarina: { role: 'melody', instrument: ocarina, volume: 0.42, pan: 0.1, reverb: 0.5 },
    squeeze: { role: 'melody', instrument: concertina, volume: 0.5, pan: -0.15, reverb: 0.4 },
    hammers: { role: 'melody', instrument: dulcimer, volume: 0.55, pan: 0.15, reverb: 0.5 },
    strum: { role: 'harmony', instrument: dulcimer, volume: 0.25, floor: 'D3', pan: 0.35, reverb: 0.4 },
    bellows: { role: 'harmony', instrument: concertina, volume: 0.22, floor: 'G3', pan: -0.35, reverb: 0.3 },
    bass: { role: 'bass', instrument: uprightBass, volume: 0.52, floor: 'B1' },
    drum: { role: 'percussion', instrument: gobletDrum, volume: 0.56, reverb: 0.2 },
    rim: { role: 'percussion', instrument: gobletRim, volume: 0.34, pan: -0.25, reverb: 0.3 },
    leaves: { role: 'percussion', instrument: shaker, volume: 0.18, pan: 0.4 },
    cymbals: { role: 'percussion', instrument: fingerCymbals, volume: 0.15, pan: -0.45, reverb: 0.7 },
  },
  sections: {
    edge: { chords: 'D | D | C | A', lines: stalking },
    trail: { chords: `${TRAIL_CHORDS} | E | A`, lines: { ...running, ocarina: TRAIL_ON } },
    home: {
      chords: `${TRAIL_CHORDS} | A7 | D`,
      lines: { ...running, ocarina: TRAIL_HOME, hammers: '. | . | . | . . . . E5? C#5? A4?' },
    },
    chase: { chords: CHASE_CHORDS, lines: { ...running, squeeze: CHASE } },
    glade: {
      chords: 'Bm | G | D | A | Bm | G | Em | F#m | G | A | Bm | E | G | Em | Asus4 | A',
      lines: {
        ...stalking,
        bellows: '*?',
        ocarina: `
          F#5 | G5 - - - B5 - - | A5 - - - F#5 - - | E5 - - - - - .
          D5 - - - F#5 - - | B5 - - - A5 - G5 | G5 - - - E5 - - | F#5 - - - - - .
          D5 - G5 - A5 - - | C#6 - - - A5 - - | D6 - - - C#6 - B5 | G#5 - - - - - .
          B5 - - - G5 - - | E5 - - - G5 - - | D5 - - - E5 - - | C#5 - - - - - .`,
      },
    },
    brook: { chords: CHASE_CHORDS, lines: { ...stalking, hammers: CHASE, cymbals: 'x | .' } },
  },
  order: ['edge', 'trail', 'home', 'chase', 'glade', 'brook', 'chase', 'trail', 'home'],
};
