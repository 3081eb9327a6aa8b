import { tambourine, tom, wash } from '../../../../platform/audio/drums.ts';
import { uprightBass } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { concertina, dulcimer, gobletDrum, gobletRim, hurdyGurdy, ocarina, shawm } from './band.ts';

const QUARRY_CHORDS = 'Em | F | Em | Dm | Em | F';
const QUARRY = `
  B4 - E5 - F5 - B5 - - | A5 G5 F5 - C5 - F5 G5 A5 | G5 F5 E5 - B4 - E5 F5 G5 | F5 E5 D5 - A4 - D5 - .
  B4 - E5 - F5 - B5 - - | C6 B5 A5 - F5 - A5 B5 C6`;

const STAND_CHORDS = 'Am | Em | F | C | Am | Em | C | B';
const STAND = `
  E5 - A5 - B5 - C6 - - | B5 - - - G5 - E5 - - | F5 - A5 - C6 - B5 - A5 | G5 - - - - - E5 - .
  E5 - A5 - B5 - C6 - - | B5 - G5 - E5 - G5 - B5 | C6 - - - G5 - E5 - G5 | F#5 - - - D#5 - B4 - .`;

const circling = {
  bass: '1! . 1 . 5 . 8 5 1',
  drone: '1+5',
  drum: 'x! . . . x . x . .',
  rim: '. x? x x? . x? . x x',
};
const charging = {
  ...circling,
  strum: '* . * . * . * 5? 8?',
  toms: '. | . | . | x . x x? x . x x x!',
  mail: '. . x . . . x . x?',
  crash: 'x | . | . | .',
};

/** A boss, in E Phrygian: nine quavers to the bar, counted two, two, two, three, so that every bar lunges. */
export const bossTheme: Theme = {
  beatsPerMinute: 372,
  beatsPerBar: 9,
  stepsPerBeat: 1,
  reverbSeconds: 1.4,
  parts: {
    shawm: { role: 'melody', instrument: shawm, volume: 0.44, pan: -0.1, reverb: 0.5 },
    beast: { role: 'melody', instrument: concertina, volume: 0.6, pan: -0.2, reverb: 0.4 },
    ocarina: { role: 'melody', instrument: ocarina, volume: 0.44, pan: 0.2, reverb: 0.6 },
    strum: { role: 'harmony', instrument: dulcimer, volume: 0.3, floor: 'G3', pan: 0.35, reverb: 0.3 },
    drone: { role: 'harmony', instrument: hurdyGurdy, volume: 0.21, floor: 'B2', pan: -0.35, reverb: 0.4 },
    bass: { role: 'bass', instrument: uprightBass, volume: 0.54, floor: 'A1' },
    drum: { role: 'percussion', instrument: gobletDrum, volume: 0.56, reverb: 0.2 },
    toms: { role: 'percussion', instrument: tom, volume: 0.36, pan: 0.2, reverb: 0.4 },
    rim: { role: 'percussion', instrument: gobletRim, volume: 0.34, pan: -0.25, reverb: 0.2 },
    mail: { role: 'percussion', instrument: tambourine, volume: 0.26, pan: 0.4 },
    crash: { role: 'percussion', instrument: wash, volume: 0.22, reverb: 0.6 },
  },
  sections: {
    roar: { chords: 'Em | F | Em | F', lines: charging },
    quarry: {
      chords: `${QUARRY_CHORDS} | Dm | B`,
      lines: { ...charging, shawm: `${QUARRY} | A5 - F5 - D5 - F5 E5 D5 | D#5 - F#5 - B5 - - - .` },
    },
    cornered: {
      chords: `${QUARRY_CHORDS} | Dm | Em`,
      lines: { ...charging, shawm: `${QUARRY} | D6 - A5 - F5 - A5 G5 F5 | E5 - E5 . E5 - - - .` },
    },
    duel: {
      chords: 'Em | Em | Gm | Gm | Am | Am | F | B',
      lines: {
        ...circling,
        beast: `
          E4 . E4 F4 G4 . Bb4 G4 F4 | E4 - . . . . . . . | G4 . G4 Ab4 Bb4 . Db5 Bb4 Ab4 | G4 - . . . . . . .
          A4 . A4 Bb4 C5 . Eb5 C5 Bb4 | A4 - . . . . . . . | F4 - A4 - C5 - A4 G4 F4 | F#4 - - - B4 - - - .`,
        ocarina: `
          . | . . B4 - E5 F#5 B5 - - | . | . . D5 - G5 A5 D6 - -
          . | . . E5 - A5 B5 E6 - - | C6 - - - - - A5 - - | B5 - - - D#6 - - - .`,
      },
    },
    stand: { chords: STAND_CHORDS, lines: { ...charging, ocarina: STAND } },
    lastStand: { chords: STAND_CHORDS, lines: { ...charging, shawm: STAND, crash: 'x | .' } },
  },
  order: ['roar', 'quarry', 'cornered', 'duel', 'stand', 'quarry', 'lastStand', 'cornered'],
};
