import { kick, wash } from '../../../../platform/audio/drums.ts';
import { flute, harp, strings } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { cornet, glockenspiel, horn, tinSnare, trombone, tuba } from './band.ts';
import { CADENCE, MARCH_HOME, MARCH_HOME_CHORDS, MARCH_OUT, MARCH_OUT_CHORDS } from './march.ts';

const inStep = { tuba: '1 . 5 .', horns: '. . * . . . * .', drum: 'x . x? .', snare: CADENCE };

/** The parade ground, in C. The band marches out, opens the book, and comes back glittering. */
export const menuTheme: Theme = {
  beatsPerMinute: 118,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 1.7,
  parts: {
    cornet: { role: 'melody', instrument: cornet, volume: 0.48, pan: -0.1, reverb: 0.6 },
    fife: { role: 'melody', instrument: flute, volume: 0.39, pan: 0.15, reverb: 0.8 },
    trombone: { role: 'harmony', instrument: trombone, volume: 0.32, pan: 0.3, reverb: 0.6 },
    horns: { role: 'harmony', instrument: horn, volume: 0.37, floor: 'G3', pan: -0.35, reverb: 0.5 },
    sparkle: {
      role: 'harmony',
      instrument: glockenspiel,
      volume: 0.18,
      floor: 'G4',
      pan: 0.4,
      reverb: 0.9,
      echo: 0.2,
    },
    pages: { role: 'harmony', instrument: harp, volume: 0.26, floor: 'F3', pan: -0.4, reverb: 0.8 },
    glow: { role: 'harmony', instrument: strings, volume: 0.24, floor: 'G3', reverb: 0.9 },
    tuba: { role: 'bass', instrument: tuba, volume: 0.56, floor: 'G1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.6, reverb: 0.3 },
    snare: { role: 'percussion', instrument: tinSnare, volume: 0.51, pan: 0.15, reverb: 0.4 },
    cymbal: { role: 'percussion', instrument: wash, volume: 0.22, reverb: 0.6 },
  },
  sections: {
    fallIn: {
      chords: 'C | D | C | G7',
      lines: { ...inStep, sparkle: 'G5 - - G5 C6 - E6 - | F#6 . . . | G5 - - G5 C6 - E6 - | F6 D6 B5 G5' },
    },
    out: { chords: MARCH_OUT_CHORDS, lines: { ...inStep, cornet: MARCH_OUT, cymbal: 'x | . | . | .' } },
    home: {
      chords: MARCH_HOME_CHORDS,
      lines: {
        ...inStep,
        cornet: MARCH_HOME,
        trombone: 'E3 G3 | A3 F#3 | A3 F3 | G3 - A3 B3 | C4 G3 | A3 F#3 | A3 F3 | E3 G3 C3 .',
      },
    },
    spellbook: {
      chords: 'F | G | Em | Am | Ab | Bb | Dm7 | G7',
      lines: {
        fife: `
          A5 - - G5 F5 - C5 -    | B4 - D5 - G5 - - . | G5 - - F#5 E5 - B4 - | C5 - E5 - A5 - - .
          C6 - - Bb5 Ab5 - Eb5 - | D5 - F5 - Bb5 - - . | A5 - F5 - D5 - C5 - | B4 - D5 - F5 - . .`,
        pages: '1 5 8 10 12 10 8 5',
        glow: '*',
        tuba: '1? - 5? .',
        snare: '. | . . . . . . . . . . . . x? x? x? .',
        cymbal: 'x? | . | . | .',
      },
    },
    enchanted: {
      chords: MARCH_HOME_CHORDS,
      lines: {
        ...inStep,
        cornet: MARCH_HOME,
        sparkle: '1? 5? 8 5? 10 8? 12 8?',
        glow: '*?',
        cymbal: 'x | .',
      },
    },
  },
  order: ['fallIn', 'out', 'home', 'spellbook', 'out', 'enchanted'],
};
