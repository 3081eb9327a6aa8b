import { kick, snare, wash } from '../../../../platform/audio/drums.ts';
import { flute } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { bassoon, cornet, gavel, horns, tuba } from './band.ts';

// The motif is the first two bars, and every theme has it: a fanfare climbs, reaches one note too far,
// slips, and lands an octave down with two knocks of the gavel.
const MARCH_CHORDS = 'C | D7 G | C | F | C | D7 G';
const MARCH = `
  G4 . C5 E5 G5 - - E5 | A5 - F#5 G5 . G4 G4 . | E5 - - D5 C5 D5 E5 G5 | F5 - A5 - C5 - - .
  G4 . C5 E5 G5 - - E5 | A5 - F#5 G5 . G4 G4 .`;
const MARCH_ON = `${MARCH} | C5 D5 E5 C5 A4 - F#5 - | G5 - D5 - G4 - . .`;
const MARCH_HOME = `${MARCH} | A5 G5 F5 E5 D5 - B4 - | C5 - . G4 C5 . . .`;
const KNOCKS = '. | . . . . . x x . | . | .';

const TRIO_CHORDS = 'F | F | C | A7 | Dm | C Am | D7 | G7';
const TRIO = `
  A3 - - C4 F4 - E4 F4 | A4 - - - F4 - C4 . | E4 - - G4 E4 - D#4 E4 | C#4 - - - A3 - . .
  D4 . F4 . A4 - G4 F4 | E4 - G4 - C4 - E4 . | F#4 . D4 . A3 . C4 . | B3 - D4 - G3 - . .`;

const strolling = { tuba: '1 . . . 5 . . .', horns: '. . * . . . *? .', drum: 'x . x? .' };
const marching = {
  ...strolling,
  snare: '. . x x? . . x . | . . x x? . x? x x?',
  cymbal: 'x | . | . | .',
};

/** The title: a swaggering march in C, for a knight who has not yet done anything. */
export const menuTheme: Theme = {
  beatsPerMinute: 118,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0.62,
  reverbSeconds: 1.5,
  parts: {
    cornet: { role: 'melody', instrument: cornet, volume: 0.46, pan: 0.1, reverb: 0.5 },
    bassoon: { role: 'melody', instrument: bassoon, volume: 0.56, pan: -0.15, reverb: 0.4 },
    fife: { role: 'melody', instrument: flute, volume: 0.28, pan: 0.3, reverb: 0.6 },
    horns: { role: 'harmony', instrument: horns, volume: 0.3, floor: 'G3', pan: -0.35, reverb: 0.4 },
    tuba: { role: 'bass', instrument: tuba, volume: 0.58, floor: 'A1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.42 },
    snare: { role: 'percussion', instrument: snare, volume: 0.26, pan: 0.2, reverb: 0.3 },
    cymbal: { role: 'percussion', instrument: wash, volume: 0.16, pan: 0.4, reverb: 0.4 },
    gavel: { role: 'percussion', instrument: gavel, volume: 0.46, pan: -0.2, reverb: 0.5 },
  },
  sections: {
    muster: { chords: 'C | G7', lines: { ...marching, cymbal: 'x | .', gavel: '. | . . . . . x x .' } },
    march: { chords: `${MARCH_CHORDS} | Am D7 | G`, lines: { ...marching, cornet: MARCH_ON, gavel: KNOCKS } },
    salute: {
      chords: `${MARCH_CHORDS} | F G7 | C`,
      lines: { ...marching, cornet: MARCH_HOME, gavel: KNOCKS },
    },
    trio: { chords: TRIO_CHORDS, lines: { ...strolling, bassoon: TRIO } },
    parade: {
      chords: TRIO_CHORDS,
      lines: {
        ...marching,
        bassoon: TRIO,
        fife: `
          . C6 A5 C6 . C6 A5 C6 | F5 G5 A5 Bb5 C6 - A5 . | . C6 G5 C6 . C6 G5 C6 | E5 F5 G5 G#5 A5 - E5 .
          F5 . A5 . D6 - . A5 | G5 - E5 - A5 - C6 . | A5 . F#5 . D5 . F#5 A5 | G5 F5 D5 B4 G5 - . .`,
      },
    },
  },
  order: ['muster', 'march', 'salute', 'trio', 'parade', 'march', 'salute'],
};
