import type { Theme } from '../../../../platform/audio/theme.ts';
import { band } from './band.ts';
import { MOTIF, TUNE_HOME, TUNE_HOME_CHORDS, TUNE_OUT, TUNE_OUT_CHORDS } from './motif.ts';

const waiting = { bass: '1', pipes: '1+5', drum: 'x . . . | .', page: 'x | .' };
const walking = {
  ...waiting,
  bass: '1 - - 1? 5 - 8 -',
  ripple: '1 5? 8 10? 12 10? 8 5?',
  drum: 'x . . x? x . . .',
  wood: '. . . x | . . x . . . x x?',
  paper: '. x? x x?',
};

/** The title, in D minor. The koto gives out the tune, and the flute carries it down the road. */
export const menuTheme: Theme = {
  beatsPerMinute: 100,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  reverbSeconds: 2.3,
  parts: band,
  sections: {
    sheet: { chords: 'Dm | Bbmaj7', lines: { ...waiting, flute: MOTIF, wood: '. | x . . x . x x x!' } },
    tune: {
      chords: TUNE_OUT_CHORDS,
      lines: { ...waiting, koto: TUNE_OUT, ripple: '*? . 5? .', paper: '. x?' },
    },
    road: { chords: TUNE_HOME_CHORDS, lines: { ...walking, flute: TUNE_HOME } },
    worlds: {
      chords: 'F | C | Gm | Dm | Bb | F | Eb | A',
      lines: {
        ...walking,
        pipes: '*',
        lute: `
          F4 . C5 . D5 C5 . A4 | G4 - E4 G4 C5 - . . | G4 . D5 . Eb5 D5 . Bb4 | A4 - F4 A4 D5 - . .
          Bb4 . F5 . G5 F5 . D5 | C5 - A4 C5 F5 - . . | G5 - Eb5 - Bb4 - G4 Bb4 | A4 - C#5 - E5 - . .`,
        flute: '. | . E5? | D5? | . F5? | D5? | . A5? | Bb5? | A5?',
      },
    },
    together: {
      chords: TUNE_HOME_CHORDS,
      lines: {
        ...walking,
        pipes: '*',
        koto: TUNE_HOME,
        flute: 'F4 | F4 A4 | Bb4 | A4 | F4 A4 | C5 | D5 C#5 | A4',
      },
    },
  },
  order: ['sheet', 'tune', 'road', 'worlds', 'together'],
};
