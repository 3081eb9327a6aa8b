import type { Theme } from '../../../../platform/audio/theme.ts';
import { band } from './band.ts';

const { koto, flute, lute, ripple, bass, drum, wood, paper } = band;

const PATTER_CHORDS = 'F | Dm | Bb | C | F | Dm';
const PATTER = `
  F4 . C5 . D5 C5 . . | F5 - . D5 . C5 A4 . | Bb4 . D5 . F5 D5 . Bb4 | C5 A4 G4 - . . . .
  F4 . C5 . D5 C5 . . | F5 - . G5 . A5 F5 .`;
const OFFER = `${PATTER} | G5 . D5 . Bb4 . A4 Bb4 | C5 - . E5 G5 . . .`;
const DEAL = `${PATTER} | D5 . Bb4 . G4 . C5 . | F4 - . . F5 . . .`;

const browsing = {
  bass: '1 . 5 .',
  ripple: '. . * . . *? . .',
  drum: 'x? . . .',
  wood: '. x? . x? | . . x? . . x x? .',
  paper: 'x? . x x? x? . x x?',
};

/** The peddler's stall: the motif shuffles along in F, and the lute haggles with the flute. */
export const shopTheme: Theme = {
  beatsPerMinute: 108,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0.63,
  reverbSeconds: 1.2,
  parts: { koto, flute, lute, ripple, bass, drum, wood, paper },
  sections: {
    offer: { chords: `${PATTER_CHORDS} | Gm7 | C7`, lines: { ...browsing, lute: OFFER } },
    deal: { chords: `${PATTER_CHORDS} | Bb C | F`, lines: { ...browsing, koto: DEAL } },
    haggle: {
      chords: 'Bb | Bb | Am | Dm | Gm7 | Am7 | G7 | C7',
      lines: {
        ...browsing,
        flute:
          'D5 - F5 G5 F5 - . . | . | C5 - E5 G5 E5 - . . | . | Bb5 - G5 . | A5 - E5 . | G5 - F5 D5 | E5 - . .',
        lute: `
          . | . D4 F4 G4 Bb4 . F4 . | . | . D4 F4 A4 D5 . A4 .
          . . . . . . Bb4 G4 | . . . . . . C5 A4 | B4 . . . | . . . . C5 Bb4 A4 G4`,
      },
    },
    wrapped: {
      chords: `${PATTER_CHORDS} | Bb C | F`,
      lines: { ...browsing, lute: DEAL, flute: 'A5? | . A5? | F5? | E5? | A5? | . D6? | Bb5? G5? | A5? .' },
    },
  },
  order: ['offer', 'deal', 'haggle', 'wrapped'],
};
