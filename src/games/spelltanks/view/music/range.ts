import { kick, shaker, woodblock } from '../../../../platform/audio/drums.ts';
import { clarinet, marimba, vibraphone } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { cornet, glockenspiel, tinSnare, tuba } from './band.ts';

const TINKER_CHORDS = 'Fmaj7 | D7 | Gm7 | C7 | Fmaj7 | D7';
const TINKER = `
  . A4 C5 E5 - C5 A4 . | F#4 A4 . C5 - - . . | . Bb4 D5 F5 - D5 Bb4 . | G4 Bb4 . E5 - - . .
  . A4 C5 E5 - F5 E5 C5 | D5 - A4 F#4 - - . .`;

const idling = {
  tuba: '1 - . 5? 8 . 5 .',
  vibes: '. . * - . *? - .',
  drum: 'x . x? .',
  brush: 'x . x x? x . x x?',
  spanner: '. . x . . . x . | . . x . . x? x x?',
};
const busy = { ...idling, snare: '. . x? . . . x? . | . . x? . . x? x .' };

/** The training yard, in F, with a shuffle. The band is off duty, and its tune leaves gaps to think in. */
export const rangeTheme: Theme = {
  beatsPerMinute: 100,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0.63,
  reverbSeconds: 1.3,
  parts: {
    clarinet: { role: 'melody', instrument: clarinet, volume: 0.41, pan: -0.1, reverb: 0.5 },
    cornet: { role: 'melody', instrument: cornet, volume: 0.38, pan: 0.15, reverb: 0.7 },
    marimba: { role: 'melody', instrument: marimba, volume: 0.44, pan: 0.2, reverb: 0.5, echo: 0.1 },
    vibes: { role: 'harmony', instrument: vibraphone, volume: 0.26, floor: 'A3', pan: -0.35, reverb: 0.6 },
    sparkle: { role: 'harmony', instrument: glockenspiel, volume: 0.18, floor: 'A4', pan: 0.45, reverb: 0.9 },
    tuba: { role: 'bass', instrument: tuba, volume: 0.59, floor: 'G1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.61 },
    snare: { role: 'percussion', instrument: tinSnare, volume: 0.41, reverb: 0.4 },
    brush: { role: 'percussion', instrument: shaker, volume: 0.23, pan: 0.3 },
    spanner: { role: 'percussion', instrument: woodblock, volume: 0.31, pan: -0.4, reverb: 0.4 },
  },
  sections: {
    bench: { chords: 'Fmaj7 | D7 | Gm7 | C7', lines: { ...idling, sparkle: '. | . . . . . 5 8 10' } },
    tinker: {
      chords: `${TINKER_CHORDS} | G7 | C7`,
      lines: { ...idling, clarinet: `${TINKER} | B4 D5 . F5 - D5 B4 G4 | C5 - - - . . . .` },
    },
    itWorks: {
      chords: `${TINKER_CHORDS} | Gm7 C7 | F`,
      lines: {
        ...busy,
        clarinet: `${TINKER} | G4 Bb4 D5 F5 E5 C5 G4 E4 | F4 - - - . . . .`,
        sparkle: '. | . . . . . . 10 8',
      },
    },
    whatIf: {
      chords: 'Bbmaj7 | Bbm | Am7 | Dm7 | G7 | G7 | Gm7 | C7',
      lines: {
        ...busy,
        cornet: `
          D5 - - F5 - - A5 - | F5 - Db5 Bb4 - - . . | C5 - - E5 - - G5 - | F5 - D5 A4 - - . .
          . B4 D5 F5 E5 - D5 - | B4 - G4 - . . . .  | . Bb4 D5 F5 A5 - G5 - | E5 - - - . . . .`,
        tuba: '1 3 5 3',
      },
    },
    spareParts: {
      chords: 'Dm7 | G7 | Dm7 | G7 | Bbmaj7 | Am7 | Gm7 | C7',
      lines: {
        ...idling,
        marimba: `
          D5 . F5 D5 . A4 C5 . | B4 . G4 . . . . . | D5 . F5 A5 . G5 F5 . | D5 B4 . G5 . . . .
          F5 . D5 A4 . Bb4 D5 . | E5 . C5 G4 . . . . | D5 . Bb4 F4 . G4 Bb4 . | C5 . E5 . G5 . . .`,
      },
    },
  },
  order: ['bench', 'tinker', 'itWorks', 'whatIf', 'spareParts', 'itWorks'],
};
