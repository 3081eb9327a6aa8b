import { frameDrum, tambourine } from '../../../../platform/audio/drums.ts';
import { flute, uprightBass } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { bassoon, cornet, gavel, harpsichord } from './band.ts';

const MINUET_CHORDS = 'F | G7 G7 C | Dm | Am | Bb | F';
const MINUET = `
  C5 . F5 A5 C6 A5 | D6 - B5 C6 C5 C5 | F5 - E5 F5 A5 F5 | E5 - C5 - A4 .
  D5 . F5 Bb5 A5 G5 | A5 - F5 - C5 .`;
const KNOCKS = '. | . . . . x x | . | . | . | . | . | .';

const curtseying = { bass: '1 . . | 1 . 5?', keys: '. . * . *? .', drum: 'x? . .' };
const dancing = { ...curtseying, keys: '1 5? * . * 5?', jingles: '. x? x?' };

/** The throne room at breakfast: a minuet in F, which a bassoon interrupts with the bad news. */
export const openingTheme: Theme = {
  beatsPerMinute: 120,
  beatsPerBar: 3,
  stepsPerBeat: 2,
  reverbSeconds: 1.9,
  parts: {
    flute: { role: 'melody', instrument: flute, volume: 0.38, pan: 0.15, reverb: 0.6 },
    bassoon: { role: 'melody', instrument: bassoon, volume: 0.52, pan: -0.15, reverb: 0.4 },
    cornet: { role: 'melody', instrument: cornet, volume: 0.4, pan: 0.1, reverb: 0.6 },
    keys: { role: 'harmony', instrument: harpsichord, volume: 0.36, floor: 'F3', pan: -0.3, reverb: 0.5 },
    bass: { role: 'bass', instrument: uprightBass, volume: 0.56, floor: 'C2' },
    drum: { role: 'percussion', instrument: frameDrum, volume: 0.42, reverb: 0.4 },
    jingles: { role: 'percussion', instrument: tambourine, volume: 0.18, pan: 0.4, reverb: 0.4 },
    gavel: { role: 'percussion', instrument: gavel, volume: 0.36, pan: -0.2, reverb: 0.5 },
  },
  sections: {
    doors: { chords: 'F | C7', lines: dancing },
    audience: {
      chords: `${MINUET_CHORDS} | G7 | C`,
      lines: { ...curtseying, gavel: KNOCKS, flute: `${MINUET} | B4 D5 G5 F5 E5 D5 | E5 - G5 - C5 .` },
    },
    breakfast: {
      chords: `${MINUET_CHORDS} | Gm C7 C7 | F`,
      lines: { ...dancing, gavel: KNOCKS, flute: `${MINUET} | Bb5 G5 E5 G5 C5 E5 | F5 - - - . .` },
    },
    noJam: {
      chords: 'Dm | Bb7 Bb7 A | Gm | Dm | Gm | Dm | E7 | A',
      lines: {
        ...curtseying,
        gavel: KNOCKS,
        bassoon: `
          A3 . D4 F4 A4 F4 | Bb4 - G#4 A4 A3 A3 | Bb3 . D4 . G4 . | F4 - E4 F4 D4 .
          G4 . D4 . Bb3 . | A3 - D4 - F4 . | E4 D4 B3 . G#3 . | A3 - C#4 - E4 .`,
      },
    },
    volunteer: {
      chords: 'Bb | C7 C7 F | Gm | F | Bb | Dm | G7 | C7',
      lines: {
        ...dancing,
        gavel: KNOCKS,
        cornet: `
          F4 . Bb4 D5 F5 D5 | G5 - E5 F5 F4 F4 | Bb4 - D5 - G5 - | F5 - - C5 A4 .
          D5 . D5 D5 F5 - | D5 . D5 D5 A5 - | G5 - F5 D5 B4 D5 | C5 - E5 - G5 .`,
      },
    },
  },
  order: ['doors', 'audience', 'breakfast', 'noJam', 'volunteer', 'audience', 'breakfast'],
};
