import { frameDrum, woodblock } from '../../../../platform/audio/drums.ts';
import { bell, harp, uprightBass } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { concertina, dulcimer, fingerCymbals, hurdyGurdy, ocarina } from './band.ts';

const LANTERN_CHORDS = 'Bm | Bm | C | Bm | Em | G';
const LANTERN = `
  F#4 - B4 - C#5 - F#5 - - - | - - E5 D5 C#5 - B4 - . . | G4 - C5 - E5 - G5 - F#5 E5 | F#5 - - - - - D5 - . .
  B4 - E5 - F#5 - G5 - - - | B5 - A5 G5 F#5 - D5 - B4 -`;
const LANTERN_ON = `${LANTERN} | C5 - E5 - G5 - E5 - C5 - | C#5 - - - - - A#4 - . .`;
const LANTERN_HOME = `${LANTERN} | E5 - C#5 - A#4 - C#5 - F#4 - | B4 - - - - - - - . .`;

const BONES_CHORDS = 'Em | Bm | F#7 | Bm | Em | D | C | F#';
const BONES = `
  E5 G5 B5 G5 E5 . A#5 B5 G5 . | D5 F#5 B5 F#5 D5 . F5 F#5 D5 . | C#5 E5 F#5 E5 C#5 . A#4 C#5 E5 . | D5 C#5 B4 . F#5 . B4 . . .
  E5 G5 B5 G5 E5 . A#5 B5 G5 . | F#5 A5 D6 A5 F#5 . G#5 A5 F#5 . | G5 E5 C5 E5 G5 . E5 . C5 . | C#5 . A#4 . F#4 . F#5 . . .`;

const creeping = {
  bass: '1 - . 5 .',
  drone: '1+5',
  drips: '1 . 5? . 8 . 10 5? 8? .',
  drum: 'x . . x? .',
  bones: '. . . . x . . . x? x?',
};
const dancing = {
  ...creeping,
  bass: '1 . 1? 5 8?',
  drum: 'x . x? x .',
  bones: '. x? x . x x? . x? x . | . x? x . x x? . x x x',
  cymbals: 'x | .',
};

/** The crypt, in B minor and five time. A lantern goes down the stairs, and the bones get up to dance. */
export const cryptTheme: Theme = {
  beatsPerMinute: 144,
  beatsPerBar: 5,
  stepsPerBeat: 2,
  reverbSeconds: 3,
  parts: {
    ocarina: { role: 'melody', instrument: ocarina, volume: 0.4, pan: 0.1, reverb: 0.9, echo: 0.12 },
    hammers: { role: 'melody', instrument: dulcimer, volume: 0.58, pan: -0.15, reverb: 0.6 },
    mourner: { role: 'melody', instrument: concertina, volume: 0.46, pan: -0.1, reverb: 0.9 },
    drone: { role: 'harmony', instrument: hurdyGurdy, volume: 0.18, floor: 'A2', pan: -0.35, reverb: 0.7 },
    drips: { role: 'harmony', instrument: harp, volume: 0.24, floor: 'F#3', pan: 0.4, reverb: 0.8 },
    knell: { role: 'harmony', instrument: bell, volume: 0.22, floor: 'F#4', pan: 0.3, reverb: 1 },
    bass: { role: 'bass', instrument: uprightBass, volume: 0.55, floor: 'B1' },
    drum: { role: 'percussion', instrument: frameDrum, volume: 0.58, reverb: 0.5 },
    bones: { role: 'percussion', instrument: woodblock, volume: 0.24, pan: -0.4, reverb: 0.6 },
    cymbals: { role: 'percussion', instrument: fingerCymbals, volume: 0.13, pan: 0.45, reverb: 1 },
  },
  sections: {
    stairs: { chords: 'Bm | C', lines: { ...creeping, knell: '1' } },
    lantern: { chords: `${LANTERN_CHORDS} | C | F#`, lines: { ...creeping, ocarina: LANTERN_ON } },
    bones: { chords: BONES_CHORDS, lines: { ...dancing, hammers: BONES } },
    vault: {
      chords: 'G | D | Em | Bm | Gm | D | Em | F#7',
      lines: {
        ...creeping,
        knell: '5 | .',
        mourner: `
          B4 - - D5 - | A4 - - F#4 - | G4 - A4 B4 E5 | D5 - - - .
          Bb4 - - D5 - | F#5 - E5 D5 A4 | B4 - - G4 - | A#4 - - - .`,
      },
    },
    procession: {
      chords: `${LANTERN_CHORDS} | F#7 | Bm`,
      lines: { ...dancing, ocarina: LANTERN_HOME, knell: '1 | .' },
    },
  },
  order: ['stairs', 'lantern', 'bones', 'procession', 'vault', 'bones', 'procession'],
};
