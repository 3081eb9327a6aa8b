import { hat, kick, snare, tom } from '../../platform/audio/drums.ts';
import {
  bell,
  flute,
  lute,
  marimba,
  squareLead,
  strings,
  synthBass,
} from '../../platform/audio/instruments.ts';
import type { Theme } from '../../platform/audio/theme.ts';

const HOOK_CHORDS = 'C | Am | F | G | C | E7';
const HOOK = `
  E5 . G5 E5 . C5 D5 E5 | . A4 . C5 E5 - . .   | F5 . A5 F5 . C5 D5 F5 | . E5 . D5 G4 - . .
  E5 . G5 E5 . C5 D5 E5 | . G#5 . B5 G#5 - E5 .`;
const HOOK_ASKING = `${HOOK} | A5 . F5 A5 Ab5 . F5 D5 | E5 - C5 . D5 - . .`;
const HOOK_ANSWERED = `${HOOK} | A5 . F5 D5 G5 . B4 D5 | C5 - . G4 C5 . . .`;

const bounce = {
  bass: '1 - . 1 5 . 8? .',
  strum: '. . * . . *? * .',
  kick: 'x . . x? x . . .',
  snare: '. x . x',
  hat: 'x x? x x? x x? x x',
};

/** A skipping tune in C major, with a singing bridge and a game of call and answer. */
export const shelfTheme: Theme = {
  beatsPerMinute: 120,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0.6,
  reverbSeconds: 1.3,
  parts: {
    marimba: { role: 'melody', instrument: marimba, volume: 0.62, reverb: 0.4 },
    flute: { role: 'melody', instrument: flute, volume: 0.45, reverb: 0.6, echo: 0.1 },
    lead: { role: 'melody', instrument: squareLead, volume: 0.55, pan: -0.1, reverb: 0.4, echo: 0.1 },
    bell: { role: 'harmony', instrument: bell, volume: 0.3, pan: 0.35, reverb: 0.7 },
    strum: { role: 'harmony', instrument: lute, volume: 0.45, floor: 'G3', pan: -0.35, reverb: 0.3 },
    pad: { role: 'harmony', instrument: strings, volume: 0.28, floor: 'G3', pan: 0.25, reverb: 0.7 },
    bass: { role: 'bass', instrument: synthBass, volume: 0.6, floor: 'E2' },
    kick: { role: 'percussion', instrument: kick, volume: 0.72 },
    snare: { role: 'percussion', instrument: snare, volume: 0.75, reverb: 0.3 },
    hat: { role: 'percussion', instrument: hat, volume: 0.3, pan: 0.3 },
    tom: { role: 'percussion', instrument: tom, volume: 0.75, pan: -0.2, reverb: 0.3 },
  },
  sections: {
    question: {
      chords: `${HOOK_CHORDS} | F Fm | C G`,
      lines: { ...bounce, marimba: HOOK_ASKING, snare: '. x? . x?' },
    },
    answer: {
      chords: `${HOOK_CHORDS} | F G | C`,
      lines: {
        ...bounce,
        marimba: HOOK_ANSWERED,
        bell: '. | . . . . . A5 C6 A5 | . | . . . . . G5 B5 D6 | . | . | . | . . . . . E5 G5 C6',
        tom: '. | . | . | . | . | . | . | . . . . . x x? x',
      },
    },
    bridge: {
      chords: 'Fmaj7 | G | Em | Am | Dm7 | D7 | Gsus4 | G7',
      lines: {
        flute: `
          A5 - - - - G5 F5 E5 | D5 - - G5 - - . .    | G5 - - - - F5 E5 D5 | C5 - - E5 - - . .
          F5 - - E5 F5 - A5 - | C6 - - A5 F#5 - D5 - | G5 - - - - - D5 -   | F5 - D5 - B4 - . .`,
        strum: '1 5 8 5 10 5 8 5',
        pad: '*',
        bass: '1 - - 1 - - 5 -',
        kick: 'x . . x? . . . .',
        snare: '. . x . | . . x . | . . x . | . . . . x . x? x?',
        hat: 'x x? x x?',
      },
    },
    reprise: {
      chords: `${HOOK_CHORDS} | F G | C`,
      lines: {
        ...bounce,
        lead: HOOK_ANSWERED,
        pad: '* | * | * | * | * | * | * * | *',
        bell: 'G5 | A5 | C6 | B5 | G5 | B5 | C6 B5 | C6',
      },
    },
    callAndAnswer: {
      chords: 'Am | Em | F | C | Ab | Bb | Gsus4 | G',
      lines: {
        lead: `
          A4 A4 . C5 . E5 . .    | .                     | A4 A4 . C5 . F5 . . | .
          Ab4 Ab4 . C5 . Eb5 . . | Bb4 Bb4 . D5 . F5 . . | G5                  | - .`,
        marimba: `
          . | B5 . G5 E5 . G5 . . | .                   | C6 . G5 E5 . G5 . .
          . | .                   | . . D6 C6 . G5 D5 . | B5 . G5 . D5 G4 C5 D5`,
        strum: '* *? . * . * . .',
        bass: '1 1 . 1 . 5 8 5',
        kick: 'x x? . x . x . .',
        snare: '. . . x',
        hat: bounce.hat,
        tom: '. | . | . | . . . . . . x? x',
      },
    },
  },
  order: ['question', 'answer', 'bridge', 'reprise', 'callAndAnswer'],
};
