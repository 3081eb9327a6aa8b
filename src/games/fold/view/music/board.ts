import type { Theme } from '../../../../platform/audio/theme.ts';
import { band } from './band.ts';

const { koto, flute, ripple, pipes, bass, drum, wood, paper, page } = band;

const PONDER_CHORDS = 'Dm | Bbmaj7 | Gm7 | Asus4 | Dm | Fmaj7';
const PONDER = `
  D4 - A4 - Bb4 A4 | D5 - - - . . | . . Bb4 A4 G4 D4 | E4 - - - . .
  D4 - A4 - Bb4 A4 | E5 - C5 - A4 -`;

const still = { bass: '1', pipes: '1+5', drum: 'x? | .', wood: '. | . . x?', page: 'x? | . | . | .' };
const pacing = { ...still, bass: '1 - 5?', ripple: '1? . 5? 8? . 5?', paper: '. . x? . x? x?' };

/** The board: a slow three in D minor, with a rest after every phrase to think in. */
export const boardTheme: Theme = {
  beatsPerMinute: 78,
  beatsPerBar: 3,
  stepsPerBeat: 2,
  reverbSeconds: 2.6,
  parts: {
    koto: { ...koto, echo: 0.18 },
    flute: { ...flute, volume: 0.32 },
    ripple,
    pipes,
    bass,
    drum,
    wood,
    paper,
    page,
  },
  sections: {
    ponder: {
      chords: `${PONDER_CHORDS} | Gm | A`,
      lines: { ...still, koto: `${PONDER} | Bb4 - G4 - D4 G4 | A4 A4? A4? A4? . .` },
    },
    glimpse: {
      chords: 'Bbmaj7 | Am7 | Gm7 | Dm | Ebmaj7 | Bbmaj7 | Gm7 | Asus4',
      lines: {
        ...pacing,
        flute: `
          F5 - - - D5 F5 | E5 - - - . . | D5 - - - Bb4 D5 | A4 - - - . .
          G4 - Bb4 - D5 - | F5 - - - A5 - | G5 - - F5 D5 - | E5 - - - . .`,
      },
    },
    decide: {
      chords: `${PONDER_CHORDS} | Gm | Dm`,
      lines: { ...pacing, koto: `${PONDER} | Bb4 A4 G4 - E4 - | D4 - - - . .` },
    },
    count: {
      chords: 'Gm | Ebmaj7 | Cm7 | Dm | Gm | Bbmaj7 | Asus4 | A',
      lines: {
        ...still,
        pipes: '*',
        ripple: '1? 5? 8? 10? 8? 5?',
        flute: 'G4 - D5 - Eb5 D5 | G5 | . | . | G4 - D5 - Eb5 D5 | F5 | E5 | - . .',
        koto: '. | . | G5 . Eb5 . C5 Bb4 | A4 | . | . | . . A5 . E5 D5 | C#5',
      },
    },
  },
  order: ['ponder', 'glimpse', 'decide', 'count', 'glimpse'],
};
