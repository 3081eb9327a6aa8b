import { uprightBass } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { concertina, dulcimer, fingerCymbals, gobletDrum, gobletRim, ocarina } from './band.ts';

// The call draws like a bow: four notes rising, and stillness on the last. Every theme quotes it.
const CALL_CHORDS = 'G | G | F | C | G | Em';
const CALL = `
  D5 - G5 - A5 - | D6 - - - - B5 | C6 - A5 - F5 A5 | G5 - - - E5 -
  D5 - G5 - A5 - | B5 - - A5 G5 E5`;
const CALL_ON = `${CALL} | F5 - A5 - C6 B5 | A5 - - - - .`;
const CALL_HOME = `${CALL} | F5 - E5 - F5 A5 | G5 - - - - .`;

const TALE_CHORDS = 'C | G | Am | Em | F | C | Am | D';
const TALE = `
  E5 - - D5 C5 E5 | D5 - B4 - G4 - | A4 B4 C5 - E5 - | B4 - - - G4 -
  A4 - - C5 F5 - | E5 - - D5 C5 G4 | A4 - C5 - E5 G5 | F#5 - - - D5 -`;

const resting = { bass: '1 - .', strum: '1 5? 8 5? 10 5?', drum: 'x? . .', cymbals: 'x | . | . | .' };
const waltzing = {
  ...resting,
  bass: '1 - . | 5 - .',
  bellows: '. . * . *? .',
  drum: 'x . .',
  rim: '. . x? . x? . | . . x? x? x .',
};

/** The camp: a waltz round the fire, in G Mixolydian, with a tale told between its verses. */
export const menuTheme: Theme = {
  beatsPerMinute: 126,
  beatsPerBar: 3,
  stepsPerBeat: 2,
  reverbSeconds: 1.8,
  parts: {
    ocarina: { role: 'melody', instrument: ocarina, volume: 0.4, pan: 0.1, reverb: 0.6 },
    teller: { role: 'melody', instrument: concertina, volume: 0.5, pan: -0.15, reverb: 0.5 },
    hammers: { role: 'melody', instrument: dulcimer, volume: 0.62, pan: 0.15, reverb: 0.6 },
    strum: { role: 'harmony', instrument: dulcimer, volume: 0.3, floor: 'E3', pan: 0.35, reverb: 0.5 },
    bellows: { role: 'harmony', instrument: concertina, volume: 0.24, floor: 'G3', pan: -0.35, reverb: 0.4 },
    bass: { role: 'bass', instrument: uprightBass, volume: 0.55, floor: 'C2' },
    drum: { role: 'percussion', instrument: gobletDrum, volume: 0.52, reverb: 0.3 },
    rim: { role: 'percussion', instrument: gobletRim, volume: 0.32, pan: -0.25, reverb: 0.3 },
    cymbals: { role: 'percussion', instrument: fingerCymbals, volume: 0.16, pan: 0.45, reverb: 0.8 },
  },
  sections: {
    kindling: { chords: 'G | F | C | G', lines: resting },
    call: { chords: `${CALL_CHORDS} | F | D`, lines: { ...resting, ocarina: CALL_ON } },
    answer: { chords: `${CALL_CHORDS} | F | G`, lines: { ...waltzing, ocarina: CALL_HOME } },
    tale: { chords: TALE_CHORDS, lines: { ...waltzing, teller: TALE } },
    embers: {
      chords: 'Em | C | Em | Bm | C | G | Am | Dsus4',
      lines: {
        bass: '1',
        bellows: '*?',
        cymbals: 'x | .',
        hammers: `
          B4 - E5 - F#5 - | G5 G5? G5? G5? E5 - | B4 - E5 - G5 - | F#5 F#5? F#5? F#5? D5 -
          E5 - G5 - C6 - | B5 - - A5 G5 D5 | E5 - C5 - A4 C5 | D5 D5? D5? D5? D5 -`,
      },
    },
    chorus: {
      chords: TALE_CHORDS,
      lines: {
        ...waltzing,
        teller: TALE,
        ocarina: 'G5? | B5? | C6? - A5? | G5? | A5? | G5? | E5? - C6? | A5?',
      },
    },
  },
  order: ['kindling', 'call', 'answer', 'tale', 'embers', 'call', 'chorus', 'answer'],
};
