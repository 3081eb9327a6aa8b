import { anvil, hat, kick, tom, wash } from '../../../../platform/audio/drums.ts';
import { marimba } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { cornet, glockenspiel, horn, tinSnare, trombone, tuba } from './band.ts';

const HAMMER_CHORDS = 'Gm | Gm | Eb7 | D7 | Gm | Gm';
const HAMMER = `
  G3 . G3 Bb3 - C4 Db4 D4 | - . G4 . F4 D4 - . | Eb4 . Eb4 G4 - Eb4 Db4 Bb3 | D4 - - C4 A3 - . .
  G3 . G3 Bb3 - C4 Db4 D4 | - . G4 . Bb4 G4 - .`;

const POUR_CHORDS = 'Cm | Gm | Ab | Eb | Cm | Gm | A7 | D7';
const POUR = `
  G5 - - Eb5 C5 - Eb5 G5 | Bb5 - - G5 D5 - - . | Ab5 - - Eb5 C5 - Eb5 Ab5 | G5 - - - Bb4 - - .
  G5 - - Eb5 C5 - Eb5 G5 | Bb5 - A5 - G5 - D5 - | E5 - - C#5 A4 - G5 - | F#5 - - - D5 . D5 .`;

const working = {
  tuba: '1! . 1 . 5 . 1 5?',
  horns: '. * . . . * . *?',
  drum: 'x x? x x?',
  anvil: '. x . x? | . . x . . x? x .',
  steam: '. x . x . x . x',
};
const fullBlast = {
  ...working,
  snare: 'x? . x? x? x . . x? x? . x? x? x . x? . | x? . x? x? x . . x? x? x? x? x? x x? x x',
  cymbal: 'x | . | . | .',
};

/** The Ember Foundry, in G minor. A work song for trombone and anvil, with the cornet as the pouring metal. */
export const foundryTheme: Theme = {
  beatsPerMinute: 136,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 1.6,
  parts: {
    trombone: { role: 'melody', instrument: trombone, volume: 0.54, pan: 0.1, reverb: 0.5 },
    cornet: { role: 'melody', instrument: cornet, volume: 0.42, pan: -0.15, reverb: 0.6 },
    horns: { role: 'harmony', instrument: horn, volume: 0.31, floor: 'A3', pan: -0.35, reverb: 0.5 },
    cogs: { role: 'harmony', instrument: marimba, volume: 0.21, floor: 'G3', pan: 0.4, reverb: 0.4 },
    embers: {
      role: 'harmony',
      instrument: glockenspiel,
      volume: 0.16,
      floor: 'G4',
      pan: 0.4,
      reverb: 0.9,
      echo: 0.25,
    },
    tuba: { role: 'bass', instrument: tuba, volume: 0.54, floor: 'G1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.6 },
    snare: { role: 'percussion', instrument: tinSnare, volume: 0.43, pan: 0.1, reverb: 0.4 },
    anvil: { role: 'percussion', instrument: anvil, volume: 0.35, pan: -0.3, reverb: 0.7 },
    bellows: { role: 'percussion', instrument: tom, volume: 0.44, pan: 0.25, reverb: 0.5 },
    steam: { role: 'percussion', instrument: hat, volume: 0.21, pan: 0.35 },
    cymbal: { role: 'percussion', instrument: wash, volume: 0.21, reverb: 0.5 },
  },
  sections: {
    stoke: { chords: 'Gm | Gm | Eb7 | D7', lines: { ...working, cogs: '1 5? 8 5? 1 5? 7 5?' } },
    hammer: {
      chords: `${HAMMER_CHORDS} | Cm | D7`,
      lines: { ...working, trombone: `${HAMMER} | C5 . G4 Eb4 - G4 Eb4 C4 | D4 - F#4 - A4 - . .` },
    },
    tongs: {
      chords: `${HAMMER_CHORDS} | Eb7 D7 | Gm`,
      lines: {
        ...fullBlast,
        trombone: `${HAMMER} | Bb4 . G4 Eb4 A4 . F#4 D4 | G4 - - - . . . .`,
        cornet:
          '. | . . . . . . G5 G5 | . | . . . . . F#5 A5 . | . | . . . . . . D5 G5 | . | . . . D5 G5 . G5 .',
      },
    },
    pour: { chords: POUR_CHORDS, lines: { ...fullBlast, cornet: POUR, cogs: '1 5? 8 5? 10 5? 8 5?' } },
    cooling: {
      chords: 'Gm | Ab | Gm | Ab | Bbm | B | Cm | D7',
      lines: {
        trombone:
          'D4 - - Bb3 | C4 - Eb4 . | D4 - - G4 | Eb4 - - . | F4 - - Db4 | D#4 - F#4 . | G4 - - Eb4 | F#4 - A4 .',
        embers: '8 . 5 10 . 8 12 .',
        tuba: '1 - - 1 - - 5 .',
        drum: 'x . . x . . . .',
        bellows: '. . x? . . . x x? | . . . . x . . x? . . x . x x? x x',
        anvil: '. . . x',
      },
    },
    whiteHeat: {
      chords: POUR_CHORDS,
      lines: {
        ...fullBlast,
        cornet: POUR,
        trombone: 'Eb4? | D4? | C4? | Bb3? | Eb4? | D4? | C#4? | C4?',
        embers: '1? 5? 8 5? 10 8? 12 8?',
      },
    },
  },
  order: ['stoke', 'hammer', 'tongs', 'pour', 'cooling', 'stoke', 'hammer', 'tongs', 'whiteHeat'],
};
