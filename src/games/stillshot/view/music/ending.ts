import { tambourine } from '../../../../platform/audio/drums.ts';
import { strings, uprightBass } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { concertina, dulcimer, fingerCymbals, gobletDrum, gobletRim, ocarina } from './band.ts';

const HOMEWARD_CHORDS = 'G | Bm | C | G | Em | C';
const HOMEWARD = `
  D5 - - - G5 - A5 - | D6 - - - - - B5 - | C6 - - B5 A5 - G5 A5 | B5 - G5 - D5 - - .
  E5 - - - G5 - A5 - | C6 - - B5 G5 - E5 -`;

const walking = {
  bass: '1 - 5 -',
  strum: '1 5? 8 10? 12 10? 8 5?',
  drum: 'x . . x? x . . .',
  cymbals: 'x | .',
};
const rejoicing = { ...walking, bellows: '. * . *', dawn: '*', rim: '. . x . . x? x x?', jingles: '. x . x' };

/** The way home, in G. The camp's waltz gains a fourth beat, so that nobody need hurry. */
export const endingTheme: Theme = {
  beatsPerMinute: 100,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  reverbSeconds: 2.4,
  parts: {
    ocarina: { role: 'melody', instrument: ocarina, volume: 0.4, pan: 0.1, reverb: 0.7 },
    teller: { role: 'melody', instrument: concertina, volume: 0.48, pan: -0.15, reverb: 0.6 },
    strum: { role: 'harmony', instrument: dulcimer, volume: 0.28, floor: 'D3', pan: 0.35, reverb: 0.6 },
    bellows: { role: 'harmony', instrument: concertina, volume: 0.18, floor: 'G3', pan: -0.35, reverb: 0.5 },
    dawn: { role: 'harmony', instrument: strings, volume: 0.2, floor: 'B3', pan: 0.2, reverb: 1 },
    bass: { role: 'bass', instrument: uprightBass, volume: 0.52, floor: 'B1' },
    drum: { role: 'percussion', instrument: gobletDrum, volume: 0.48, reverb: 0.3 },
    rim: { role: 'percussion', instrument: gobletRim, volume: 0.27, pan: -0.25, reverb: 0.4 },
    jingles: { role: 'percussion', instrument: tambourine, volume: 0.22, pan: 0.4, reverb: 0.4 },
    cymbals: { role: 'percussion', instrument: fingerCymbals, volume: 0.14, pan: -0.45, reverb: 0.9 },
  },
  sections: {
    alone: {
      chords: `${HOMEWARD_CHORDS} | Am | D`,
      lines: {
        bass: '1',
        strum: walking.strum,
        cymbals: 'x | . | . | .',
        ocarina: `${HOMEWARD} | A5 - - G5 E5 - G5 - | F#5 - - - - - . .`,
      },
    },
    tale: {
      chords: 'C | G | Am | Em | F | C | A7 | D',
      lines: {
        ...walking,
        dawn: '*?',
        teller: `
          E5 - - - - D5 C5 E5 | D5 - B4 - G4 - - . | A4 - B4 C5 E5 - A5 - | G5 - - - E5 - - .
          F5 - - - - E5 C5 A4 | G4 - C5 - E5 - G5 - | A5 - - G5 E5 - C#5 - | D5 - - - F#5 - - .`,
      },
    },
    together: {
      chords: `${HOMEWARD_CHORDS} | Am D | G`,
      lines: {
        ...rejoicing,
        ocarina: `${HOMEWARD} | A5 - C6 - A5 - F#5 - | G5 - - - - - - .`,
        teller: 'B4? | D5? F#5? | E5? | D5? B4? | B4? | E5? C5? | C5? D5? | B4?',
      },
    },
    stillness: {
      chords: 'C | Cm | G | G',
      lines: {
        bass: '1',
        strum: walking.strum,
        dawn: '*',
        cymbals: '. | . | x | .',
        ocarina: 'G5 - E5 G5 | Eb5 - G5 A5 | D5 G5 A5 D6 | - - - .',
      },
    },
  },
  order: ['alone', 'tale', 'together', 'stillness'],
};
