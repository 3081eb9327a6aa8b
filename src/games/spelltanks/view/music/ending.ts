import { kick, wash } from '../../../../platform/audio/drums.ts';
import { flute, harp, strings } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { cornet, glockenspiel, horn, tinSnare, trombone, tuba } from './band.ts';
import {
  CADENCE,
  CALL,
  CALL_CHORDS,
  MARCH_HOME,
  MARCH_HOME_CHORDS,
  MARCH_OUT,
  MARCH_OUT_CHORDS,
} from './march.ts';

const atEase = { harp: '1 5 8 10 12 10 8 5', glow: '*', tuba: '1? - 5? -' };
const onParade = {
  tuba: '1 . 5 .',
  horns: '. . * * . . * .',
  glow: '*',
  drum: 'x . x .',
  snare: CADENCE,
  cymbal: 'x | . | . | .',
};

/** The way home, in C. One fife remembers the march, the band falls in behind it, and the call gets its top note. */
export const endingTheme: Theme = {
  beatsPerMinute: 96,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 2.4,
  parts: {
    fife: { role: 'melody', instrument: flute, volume: 0.36, pan: 0.15, reverb: 0.9 },
    cornet: { role: 'melody', instrument: cornet, volume: 0.44, pan: -0.1, reverb: 0.8 },
    trombone: { role: 'melody', instrument: trombone, volume: 0.44, pan: 0.2, reverb: 0.7 },
    horns: { role: 'harmony', instrument: horn, volume: 0.28, floor: 'G3', pan: -0.35, reverb: 0.6 },
    harp: { role: 'harmony', instrument: harp, volume: 0.24, floor: 'F3', pan: -0.4, reverb: 0.8 },
    glow: { role: 'harmony', instrument: strings, volume: 0.2, floor: 'G3', pan: 0.2, reverb: 0.9 },
    sparkle: {
      role: 'harmony',
      instrument: glockenspiel,
      volume: 0.16,
      floor: 'G4',
      pan: 0.4,
      reverb: 1,
      echo: 0.25,
    },
    tuba: { role: 'bass', instrument: tuba, volume: 0.48, floor: 'G1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.52, reverb: 0.4 },
    snare: { role: 'percussion', instrument: tinSnare, volume: 0.34, pan: 0.15, reverb: 0.6 },
    cymbal: { role: 'percussion', instrument: wash, volume: 0.2, reverb: 0.8 },
  },
  sections: {
    remembered: { chords: MARCH_OUT_CHORDS, lines: { ...atEase, fife: MARCH_OUT, drum: 'x? . . .' } },
    gathering: {
      chords: 'F | C | Dm7 | Am | F | C | D7 | G7',
      lines: {
        ...atEase,
        trombone: `
          C4 - - C4 F4 - A4 - | G4 - E4 - C4 - - . | D4 - - E4 F4 - A4 -  | E4 - - - - - . .
          C4 - - C4 F4 - A4 - | C5 - G4 - E4 - - . | F#4 - - G4 A4 - C5 - | B4 - - - G4 - F4 -`,
        sparkle: '. | . . . . 5 8 10 12',
        drum: 'x . x? .',
        snare: '. . x? x? | . . . . x? . . . x? x? x? x? x . . .',
      },
    },
    homecoming: {
      chords: MARCH_HOME_CHORDS,
      lines: { ...onParade, cornet: MARCH_HOME, sparkle: '1? 5? 8 5? 10 8? 12 8?' },
    },
    salute: {
      chords: `${CALL_CHORDS} | Ab | Bb`,
      lines: {
        ...onParade,
        cornet: `${CALL} | Eb5 - - Eb5 Ab5 - Eb5 - | F5 - - F5 Bb5 - - -`,
        trombone: 'E4? | F#4? | Ab4? | Bb4?',
      },
    },
    dismissed: {
      chords: 'C | C',
      lines: {
        ...atEase,
        cornet: 'C6 | - . . .',
        trombone: 'G4? | - . . .',
        sparkle: 'C5 E5 G5 C6 E6 F#6 G6 C7 | . G6? E6? C6?',
        drum: 'x! | .',
        cymbal: 'x! | .',
      },
    },
  },
  order: ['remembered', 'gathering', 'homecoming', 'salute', 'dismissed'],
};
