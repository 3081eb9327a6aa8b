import { kick, snare, wash } from '../../../../platform/audio/drums.ts';
import { flute, strings } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { bassoon, cornet, gavel, harpsichord, horns, towerBell, tuba } from './band.ts';

const TEA_CHORDS = 'C | D7 G | Am | Em | F | C | Dm D7 | G7';
const TEA = `
  G4 - C5 E5 G5 - - E5 | A5 - F#5 G5 - - D5 - | E5 - - A5 C6 - B5 A5 | G5 - - - E5 - B4 -
  A4 - C5 F5 A5 - G5 F5 | E5 - G5 - C5 - - E5 | F5 - D5 - F#5 - A5 - | G5 - - - - - . .`;

const sipping = { tuba: '1 - . . 5 - . .', keys: '1 5? 8 5? 10 5? 8 5?', drum: 'x? . . .' };
const processing = {
  tuba: '1 . 5 .',
  horns: '. . * . . *? * .',
  drum: 'x . x? .',
  snare: '. . x x? . . x . | . . x x? . x? x x?',
  cymbal: 'x | . | . | .',
};

/** Tea in the belfry, and the walk home, in C. Here alone the motif does not slip, and reaches the top. */
export const endingTheme: Theme = {
  beatsPerMinute: 104,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0.56,
  reverbSeconds: 2.2,
  parts: {
    flute: { role: 'melody', instrument: flute, volume: 0.4, pan: 0.2, reverb: 0.7 },
    cornet: { role: 'melody', instrument: cornet, volume: 0.44, pan: 0.05, reverb: 0.6 },
    bassoon: { role: 'melody', instrument: bassoon, volume: 0.5, pan: -0.2, reverb: 0.4 },
    keys: { role: 'harmony', instrument: harpsichord, volume: 0.3, floor: 'E3', pan: -0.3, reverb: 0.5 },
    horns: { role: 'harmony', instrument: horns, volume: 0.26, floor: 'G3', pan: -0.35, reverb: 0.5 },
    sky: { role: 'harmony', instrument: strings, volume: 0.2, floor: 'G3', pan: 0.25, reverb: 0.9 },
    bells: { role: 'harmony', instrument: towerBell, volume: 0.22, floor: 'G4', pan: 0.4, reverb: 0.8 },
    tuba: { role: 'bass', instrument: tuba, volume: 0.5, floor: 'A1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.4 },
    snare: { role: 'percussion', instrument: snare, volume: 0.22, pan: 0.2, reverb: 0.4 },
    cymbal: { role: 'percussion', instrument: wash, volume: 0.16, pan: 0.4, reverb: 0.5 },
    gavel: { role: 'percussion', instrument: gavel, volume: 0.46, pan: -0.2, reverb: 0.6 },
  },
  sections: {
    morning: { chords: 'C | G7', lines: { ...sipping, bells: '8 5 3 1' } },
    tea: { chords: TEA_CHORDS, lines: { ...sipping, flute: TEA, sky: '*?' } },
    theStairs: {
      chords: 'F | C | Dm | Am | F | C A7 | D7 | G7',
      lines: {
        ...sipping,
        keys: '. . * . . . *? .',
        bassoon: `
          A4 . G4 . F4 . C4 . | G4 . F4 . E4 . C4 . | F4 . E4 . D4 . A3 . | E4 - D#4 E4 C4 . A3 .
          F4 - A4 - C4 - F4 . | E4 - G4 - C#4 - E4 . | D4 . F#4 . A4 - F#4 D4 | G4 - F4 D4 B3 . G3 .`,
      },
    },
    homeward: {
      chords: TEA_CHORDS,
      lines: {
        ...processing,
        cornet: TEA,
        bassoon: 'E4 C4 | C4 B3 | C4 E4 | E4 G4 | F4 C4 | C4 G3 | A3 C4 | B3 D4',
      },
    },
    jam: {
      chords: 'C | D7 G | C | F G7 | C Am | F Fm | C G7 | C',
      lines: {
        ...processing,
        sky: '*',
        bells: '8 5 3 1',
        gavel: '. | . . . . . x x . | . | . | . | . | . | . . . . . x x! .',
        cornet: `
          G4 . C5 E5 G5 - - E5 | A5 - F#5 G5 . G4 G4 . | G4 . C5 E5 G5 - - E5 | A5 - - - B5 - - -
          C6 - - - - - G5 E5 | A5 - F5 A5 Ab5 - F5 - | E5 - G5 - D5 - B4 - | C5 - - - . C5 C5 .`,
      },
    },
  },
  order: ['morning', 'tea', 'theStairs', 'homeward', 'jam'],
};
