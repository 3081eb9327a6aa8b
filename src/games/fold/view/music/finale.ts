import { bell, fiddle, flute } from '../../../../platform/audio/instruments.ts';
import { analogueBrass, theremin } from '../../../../platform/audio/synths.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { band } from './band.ts';
import { MOTIF, TUNE_HOME, TUNE_HOME_CHORDS, TUNE_OUT, TUNE_OUT_CHORDS } from './motif.ts';

const driving = {
  bass: '1! . 1 1 . 1 5 8',
  ripple: '1 5? 8 1 5? 8 10 8?',
  drum: 'x! . . x . . x . | x! . . x . x? x x',
  wood: '. x . x',
  paper: 'x x? x x? x x? x x?',
  page: 'x! | .',
};
const soaring = { ...driving, pipes: '*' };

/**
 * The Unfolder, in D minor. It calls up each game's motif in a voice like that game's, in the order
 * crawler, Xenocore, Spelltanks, Stillshot, GetWithIt!, and the koto answers every one.
 */
export const finaleTheme: Theme = {
  beatsPerMinute: 152,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  reverbSeconds: 1.6,
  parts: {
    ...band,
    drum: { ...band.drum, volume: 0.64 },
    fiddle: { role: 'melody', instrument: fiddle, volume: 0.55, pan: -0.2, reverb: 0.5 },
    theremin: { role: 'melody', instrument: theremin, volume: 0.36, reverb: 0.7, echo: 0.15 },
    chimes: { role: 'melody', instrument: bell, volume: 0.4, pan: 0.2, reverb: 0.7 },
    whistle: { role: 'melody', instrument: flute, volume: 0.42, pan: -0.15, reverb: 0.6 },
    brass: { role: 'melody', instrument: analogueBrass, volume: 0.42, pan: -0.1, reverb: 0.5 },
  },
  sections: {
    tyrant: {
      chords: 'Dm | Eb | Dm | Eb | Gm | Ab | Eb | A',
      lines: {
        ...driving,
        lute: `
          D4 D4 A4 . Bb4 A4 . D4 | Eb5 - Bb4 . G4 . Eb4 . | D4 D4 A4 . Bb4 A4 . D4 | Eb5 - G5 . Eb5 D5 Bb4 .
          G4 G4 D5 . Eb5 D5 . G4 | Ab5 - Eb5 . C5 . Ab4 . | G4 Bb4 Eb5 G5 Bb5 G5 Eb5 Bb4 | A4 A4 C#5 C#5 E5 E5 A5! .`,
      },
    },
    quill: { chords: TUNE_OUT_CHORDS, lines: { ...soaring, flute: TUNE_OUT } },
    crawler: {
      chords: 'Dm | C | Dm | Am | Dm | Bb',
      lines: {
        ...driving,
        fiddle:
          'D5 - - A4 D5 - E5 F5 | E5 - - C5 G4 - - C5 | D5 - - A4 D5 - E5 F5 | A5 - - G5 E5 - - . | . | .',
        koto: `. | . | . | . | ${MOTIF}`,
      },
    },
    xenocore: {
      chords: 'Dm | Bbmaj7 | Dm | Bbmaj7 | Dm | Gm',
      lines: {
        ...soaring,
        theremin: 'D4 - - A4 - - E5 - | F5 - E5 - A4 - - - | D4 - - A4 - - E5 - | F5 - G5 - A5 - - - | . | .',
        koto: `. | . | . | . | ${MOTIF}`,
      },
    },
    spelltanks: {
      chords: 'Bb | C | Bb | C | Dm | Bb',
      lines: {
        ...driving,
        chimes:
          'F5 - - F5 Bb5 - D6 - | E6 - G6 E6 C6 - - . | F5 - - F5 Bb5 - D6 - | E6 - G6 E6 C6 - - . | . | .',
        koto: `. | . | . | . | ${MOTIF}`,
      },
    },
    stillshot: {
      chords: 'Gm | Gm | F | C | Dm | Bb',
      lines: {
        ...soaring,
        drum: 'x! . x . | x! | x . . x . . x . | x . x x | x! . . x . . x . | x! . . x . x? x x',
        whistle: 'D5 - G5 - A5 - - - | D6 - - - - - - Bb5 | C6 - - A5 - - F5 A5 | G5 - - - - - E5 - | . | .',
        koto: `. | . | . | . | ${MOTIF}`,
      },
    },
    getwithit: {
      chords: 'F | G7 C | F | G7 C | Bb | A',
      lines: {
        ...driving,
        brass:
          'C4 . F4 A4 C5 - - A4 | D5 - B4 C5 . C4 C4 . | C4 . F4 A4 C5 - - A4 | D5 - B4 C5 . C4 C4 . | . | .',
        wood: '. x . x | . . . . . x! x! .',
        koto: '. | . | . | . | Bb4 - F5 - G5 F5 - - | A5 A5? A5 A5? A5 G5 E5 C#5',
      },
    },
    fivefold: {
      chords: TUNE_HOME_CHORDS,
      lines: {
        ...soaring,
        flute: TUNE_HOME,
        koto: TUNE_HOME,
        brass: 'F4? A4? | F4? | G4? Bb4? | A4? | F4? A4? | C5? | D5? C#5? | A4?',
      },
    },
  },
  order: ['tyrant', 'quill', 'crawler', 'xenocore', 'spelltanks', 'stillshot', 'getwithit', 'fivefold'],
};
