import type { Theme } from '../../../../platform/audio/theme.ts';
import { band } from './band.ts';

const OPEN_CHORDS = 'D | Gmaj7 | Em7 | A | D | Bm7';
const OPEN = `
  D5 - A5 - B5 A5 - - | D6 - - - - - . . | B5 - A5 G5 E5 - G5 - | A5 - - - E5 - . .
  D5 - A5 - B5 A5 - - | F#5 - - A5 B5 - D6 -`;

const dawn = { bass: '1', pipes: '*', ripple: '1? 5? 8? 10? 12? 10? 8? 5?', page: 'x | .' };
const procession = {
  ...dawn,
  bass: '1 - - 1? 5 - 8 -',
  drum: 'x . . x? x . . .',
  wood: '. . . x?',
  paper: '. x? x x?',
};

/** The sheet lies open, and so does the tune: it is in D major at last. */
export const endingTheme: Theme = {
  beatsPerMinute: 88,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  reverbSeconds: 2.6,
  parts: band,
  sections: {
    sunrise: {
      chords: `${OPEN_CHORDS} | G | A`,
      lines: { ...dawn, flute: `${OPEN} | B5 - G5 - F#5 - D5 F#5 | E5 - - - - - . .` },
    },
    friends: {
      chords: 'G | D | Em | Bm | G | D | Bb | C',
      lines: {
        ...procession,
        lute: `
          G4 . D5 . E5 D5 . B4 | A4 - F#4 A4 D5 - . . | E4 . B4 . C#5 B4 . G4 | F#4 - B4 D5 F#5 - . .
          G4 . D5 . E5 D5 . G5 | F#5 - D5 - A4 - . . | Bb4 - F5 - G5 F5 - - | C5 - G5 - A5 G5 - -`,
      },
    },
    home: {
      chords: `${OPEN_CHORDS} | G A | D`,
      lines: {
        ...procession,
        koto: `${OPEN} | B5 A5 G5 - E5 - A5 - | D5 - - - - - . .`,
        flute: 'F#4 A4 | B4 | G4 B4 | C#5 | A4 | B4 D5 | D5 C#5 | A4',
      },
    },
    rest: { chords: 'Gmaj7 | D', lines: { ...dawn, koto: 'D5 - A5 - B5 A5 - - | D6' } },
  },
  order: ['sunrise', 'friends', 'home', 'rest'],
};
