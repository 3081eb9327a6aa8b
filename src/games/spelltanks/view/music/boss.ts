import { kick, tom, wash } from '../../../../platform/audio/drums.ts';
import { strings } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { cornet, glockenspiel, horn, tinSnare, trombone, tuba } from './band.ts';

const CHARGE_CHORDS = 'Fm | Fm | Db | C | Fm | Fm';
const CHARGE = `
  F5 . F5 F5 C5 . F5 G5 | Ab5 - G5 F5 B4 - C5 . | Db5 . Db5 Db5 Ab4 . Db5 F5 | E5 - G5 E5 C5 - . .
  F5 . F5 F5 C5 . F5 G5 | Ab5 - Bb5 B5 C6 - Ab5 .`;

const RALLY_CHORDS = 'Db | Eb | Cm | Fm | Bbm | Gb | G7 | C';
const RALLY = `
  F5 - - Db5 Ab5 - F5 - | G5 - - Eb5 Bb5 - G5 - | G5 - Eb5 - C5 - G5 - | Ab5 - - G5 F5 - - .
  F5 - - Db5 Bb4 - F5 - | Gb5 - - Db5 Bb5 - Gb5 - | G5 - F5 - D5 - B4 - | C5 . E5 . G5 . C6 .`;

const galloping = {
  tuba: '1! . 5 . 1 . 5 .',
  horns: '. * . * . * . *',
  drum: 'x x x x',
  snare: `
    x . x? x? x . x? x? x . x? x? x . x? . | x . x? x? x . x? x? x . x? x? x . x? .
    x . x? x? x . x? x? x . x? x? x . x? . | x . x? x? x . x? x? x? x? x? x? x x x! x!`,
  cymbal: 'x | . | . | .',
};
const spellfire = { ...galloping, sparks: '12 8? 10 5? 8 5? 10 8?', dread: '*' };

/** A boss, in F minor: a cavalry gallop, broken by a quarrel between the low brass and the high. */
export const bossTheme: Theme = {
  beatsPerMinute: 160,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 1.4,
  parts: {
    cornet: { role: 'melody', instrument: cornet, volume: 0.43, pan: -0.15, reverb: 0.5 },
    trombone: { role: 'melody', instrument: trombone, volume: 0.54, pan: 0.2, reverb: 0.5 },
    horns: { role: 'harmony', instrument: horn, volume: 0.27, floor: 'G3', pan: -0.35, reverb: 0.4 },
    dread: { role: 'harmony', instrument: strings, volume: 0.2, floor: 'F3', pan: 0.3, reverb: 0.7 },
    sparks: { role: 'harmony', instrument: glockenspiel, volume: 0.13, floor: 'G4', pan: 0.45, reverb: 0.7 },
    tuba: { role: 'bass', instrument: tuba, volume: 0.54, floor: 'G1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.58 },
    snare: { role: 'percussion', instrument: tinSnare, volume: 0.38, pan: 0.1, reverb: 0.3 },
    cannon: { role: 'percussion', instrument: tom, volume: 0.46, pan: -0.25, reverb: 0.6 },
    cymbal: { role: 'percussion', instrument: wash, volume: 0.22, reverb: 0.5 },
  },
  sections: {
    alarm: {
      chords: 'Fm | Gb | Fm | C',
      lines: {
        ...galloping,
        trombone: 'F3 - - F3 C4 - F4 - | Gb4 - - - Db4 - . . | F3 - - F3 C4 - F4 - | E4 - G4 - C4 - . .',
      },
    },
    charge: {
      chords: `${CHARGE_CHORDS} | G7 | C`,
      lines: { ...galloping, cornet: `${CHARGE} | G5 F5 D5 B4 G4 B4 D5 F5 | E5 - - - C5 - . .` },
    },
    volley: {
      chords: `${CHARGE_CHORDS} | Gb C | Fm`,
      lines: { ...spellfire, cornet: `${CHARGE} | Bb5 Gb5 Db5 Bb4 C5 E5 G5 E5 | F5 - - - . . . .` },
    },
    rally: { chords: RALLY_CHORDS, lines: { ...galloping, cornet: RALLY, dread: '*' } },
    quarrel: {
      chords: 'Fm | Fm | Gb | Gb | Gm | Abm | Bdim | C',
      lines: {
        trombone: `
          F4 Eb4 Db4 C4 Ab3 . F3 . | . | Gb4 F4 Eb4 Db4 Bb3 . Gb3 . | .
          G4 D4 Bb3 G3 . . . . | Ab4 Eb4 B3 Ab3 . . . . | B3 D4 F4 D4 | C4 - - .`,
        cornet: `
          . | C5 C5 F5 . Ab5 . F5 . | . | Db5 Db5 Gb5 . Bb5 . Gb5 .
          . . . . D5 G5 Bb5 . | . . . . Eb5 Ab5 B5 . | D5 F5 B5 F5 | G5 - - .`,
        dread: '*',
        tuba: '1! - . 1 . . 1 .',
        drum: 'x . . x . . x .',
        cannon: '. . . . . . x x | x . . x? x . x? x? x . x? . x x? x x',
      },
    },
    lastStand: {
      chords: RALLY_CHORDS,
      lines: {
        ...spellfire,
        cornet: RALLY,
        trombone: 'Ab3? | Bb3? | Eb4? | C4? | Db4? | Bb3? | B3? | E4?',
        cymbal: 'x | .',
      },
    },
  },
  order: ['alarm', 'charge', 'volley', 'rally', 'quarrel', 'alarm', 'charge', 'volley', 'lastStand'],
};
