import { frameDrum, tambourine } from '../../../../platform/audio/drums.ts';
import { strings, uprightBass } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { dulcimer, gobletDrum, gobletRim, hurdyGurdy, ocarina, shawm } from './band.ts';

const SIEGE_CHORDS = 'Dm | Dm | E | Dm | F | C';
const SIEGE = `
  A4 - - D5 - - E5 - | A5 - - - G#5 A5 F5 - | G#5 - - E5 - - B4 - | D5 E5 F5 E5 D5 - - .
  C5 - - F5 - - G5 - | C6 - - - B5 A5 G5 -`;
const SIEGE_ON = `${SIEGE} | F5 - - D5 - - Bb4 D5 | E5 - - C#5 - - A4 .`;
const SIEGE_HOME = `${SIEGE} | A5 G5 F5 E5 C#5 - E5 - | D5 - - - - - . .`;

const BANNERS_CHORDS = 'Bb | F | Gm | Dm | Bb | C | Asus4 | A';
const BANNERS = `
  F5 - - - - - D5 F5 | A5 - - G5 - - F5 - | G5 - - Bb5 - - G5 - | A5 - - - - - - .
  Bb5 - - A5 - - F5 - | G5 - - E5 - - C6 - | A5 - - E5 - - D5 - | C#5 - - E5 - - A5 .`;

const climbing = {
  bass: '1! - . 1 - . 5 .',
  drone: '1+5',
  drum: 'x . . x . . x .',
  rim: '. x? x? . x? x? . x',
};
const storming = {
  ...climbing,
  strum: '* . 5? * . 5? * 8?',
  war: 'x! . . . | . . x x',
  mail: '. x . x',
  rim: '. x? x . x? x . x | . . x? . x . . . x? . x . x? x? x x!',
};

/** The keep, in D minor with a sharpened fourth: a shawm leads the climb, counted three, three, two. */
export const keepTheme: Theme = {
  beatsPerMinute: 136,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 2,
  parts: {
    shawm: { role: 'melody', instrument: shawm, volume: 0.42, pan: -0.1, reverb: 0.6 },
    ocarina: { role: 'melody', instrument: ocarina, volume: 0.42, pan: 0.15, reverb: 0.7 },
    hammers: { role: 'melody', instrument: dulcimer, volume: 0.56, pan: 0.15, reverb: 0.5 },
    strum: { role: 'harmony', instrument: dulcimer, volume: 0.3, floor: 'F3', pan: 0.35, reverb: 0.4 },
    drone: { role: 'harmony', instrument: hurdyGurdy, volume: 0.19, floor: 'A2', pan: -0.35, reverb: 0.5 },
    sky: { role: 'harmony', instrument: strings, volume: 0.22, floor: 'A3', pan: 0.2, reverb: 0.9 },
    bass: { role: 'bass', instrument: uprightBass, volume: 0.52, floor: 'A1' },
    drum: { role: 'percussion', instrument: gobletDrum, volume: 0.52, reverb: 0.2 },
    war: { role: 'percussion', instrument: frameDrum, volume: 0.42, reverb: 0.5 },
    rim: { role: 'percussion', instrument: gobletRim, volume: 0.32, pan: -0.25, reverb: 0.3 },
    mail: { role: 'percussion', instrument: tambourine, volume: 0.24, pan: 0.4, reverb: 0.3 },
  },
  sections: {
    gate: { chords: 'Dm | Dm | E | A', lines: { ...climbing, strum: storming.strum } },
    siege: { chords: `${SIEGE_CHORDS} | Bb | A`, lines: { ...storming, shawm: SIEGE_ON } },
    breach: { chords: `${SIEGE_CHORDS} | A7 | Dm`, lines: { ...storming, shawm: SIEGE_HOME, sky: '*' } },
    banners: { chords: BANNERS_CHORDS, lines: { ...storming, ocarina: BANNERS, sky: '*' } },
    stairwell: {
      chords: 'Gm | Dm | Gm | Dm | Eb | Bb | E7 | A',
      lines: {
        ...climbing,
        hammers: `
          G4 Bb4 D5 G4 Bb4 D5 C#5 D5 | F5 - - E5 - - D5 - | Bb4 D5 G5 Bb4 D5 G5 F#5 G5 | A5 - - G#5 - - A5 -
          Eb5 G5 Bb5 Eb5 G5 Bb5 A5 G5 | F5 - - D5 - - Bb4 - | B4 D5 E5 G#5 E5 G#5 B5 G#5 | A5 - - E5 - - C#5 -`,
      },
    },
    battlements: {
      chords: BANNERS_CHORDS,
      lines: {
        ...storming,
        shawm: BANNERS,
        ocarina: 'D5? | C5? | D5? | F5? | D5? | C5? | A4? | A4?',
        sky: '*',
      },
    },
  },
  order: ['gate', 'siege', 'breach', 'banners', 'stairwell', 'siege', 'battlements', 'breach'],
};
