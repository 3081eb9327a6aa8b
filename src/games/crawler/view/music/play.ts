import { frameDrum, shaker, woodblock } from '../../../../platform/audio/drums.ts';
import {
  bell,
  clarinet,
  flute,
  harp,
  strings,
  uprightBass,
  vibraphone,
} from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';

const TIPTOE_CHORDS = 'Am | Am | Dm | Am | F | Dm';
const TIPTOE = `
  E4 . A4 . B4 C5 . A4 | D#5 E5 - - . . . . | F5 . D5 . A4 B4 . D5 | C5 A4 - - . . . .
  F4 . A4 . B4 C5 . A4 | E5 D5 - - . . F4 .`;
const TIPTOE_OUT = `${TIPTOE} | F#4 . A4 . B4 D#5 . B4 | E5 - - - . . . .`;
const TIPTOE_HOME = `${TIPTOE} | B4 . G#4 . E4 F4 . G#4 | A4 - - - . . . .`;

const PONDER_CHORDS = 'Fmaj7 | Cmaj7 | Dm7 | Am7 | Fmaj7 | Em7 | Dm7 | Esus4 E';
const PONDER = `
  A4 - C5 - E5 - - G5 | - - E5 - - - . .   | F5 - E5 - D5 - - A4 | C5 - - - - - . .
  A4 - C5 - E5 - - A5 | G5 - - - E5 - B4 - | D5 - - F5 E5 - D5 - | B4 - - - G#4 - . .`;
const PONDER_PAD = '* | * | * | * | * | * | * | * *';

const creep = {
  bass: '1 . 5? . 8 . 5? . | 1 . 5? . 8 . 5? 3?',
  harp: '. . *? . . . *? .',
  drum: 'x . . x? . . . .',
  shaker: 'x? . x x? x? . x x?',
  tick: '. | . . . . . . x .',
};
const drift = {
  bass: '1 - - - - 1? 5 -',
  harp: '1 5? 8 10? - 8? 5? -',
  pad: '*',
  drum: 'x . . .',
  shaker: '. x? . x?',
};

/**
 * A slow prowl in A minor. It plays under a long think, so its phrases leave gaps, its tunes change
 * instrument when they return, and two stretches have no tune at all.
 */
export const playTheme: Theme = {
  beatsPerMinute: 84,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0.58,
  reverbSeconds: 2.2,
  parts: {
    clarinet: { role: 'melody', instrument: clarinet, volume: 0.38, pan: -0.1, reverb: 0.6, echo: 0.1 },
    vibes: { role: 'melody', instrument: vibraphone, volume: 0.38, pan: 0.15, reverb: 0.6, echo: 0.14 },
    flute: { role: 'melody', instrument: flute, volume: 0.26, reverb: 0.9, echo: 0.1 },
    drips: { role: 'harmony', instrument: bell, volume: 0.2, pan: 0.45, reverb: 1, echo: 0.4 },
    harp: { role: 'harmony', instrument: harp, volume: 0.42, floor: 'E3', pan: -0.35, reverb: 0.6 },
    pad: { role: 'harmony', instrument: strings, volume: 0.2, floor: 'G3', pan: 0.3, reverb: 0.9 },
    bass: { role: 'bass', instrument: uprightBass, volume: 0.52, floor: 'C2', reverb: 0.15 },
    drum: { role: 'percussion', instrument: frameDrum, volume: 0.55, reverb: 0.5 },
    shaker: { role: 'percussion', instrument: shaker, volume: 0.22, pan: 0.35, reverb: 0.2 },
    tick: { role: 'percussion', instrument: woodblock, volume: 0.28, pan: -0.45, reverb: 0.8, echo: 0.3 },
  },
  sections: {
    prowl: {
      chords: 'Am | Am | F | E',
      lines: { ...creep, drips: '. | . E6 . . | . | . B5 . .' },
    },
    tiptoe: { chords: `${TIPTOE_CHORDS} | B7 | E`, lines: { ...creep, clarinet: TIPTOE_OUT } },
    tiptoeHome: {
      chords: `${TIPTOE_CHORDS} | E7 | Am`,
      lines: {
        ...creep,
        clarinet: TIPTOE_HOME,
        drips: '. | . . C6 A5 | . | . . E6 C6 | . | . . A5 . | . | . . E5 A5',
      },
    },
    ponder: { chords: PONDER_CHORDS, lines: { ...drift, vibes: PONDER, pad: PONDER_PAD } },
    hush: {
      chords: 'Am | Fmaj7 | Am | Em7 | Am | Fmaj7 | Dm7 | A7',
      lines: {
        drips: '. E6 . B5 | . . C6 . | . | . G5 . B5 | . E6 . B5 | . . A5 . | . F5 . A5 | .',
        harp: '* - - - . 5? 8? -',
        pad: '*',
        bass: '1',
        drum: 'x x? . . . . . .',
        tick: creep.tick,
      },
    },
    depths: {
      chords: 'Dm | Dm | Am | Am | Bb | Bbmaj7 | Esus4 | E',
      lines: {
        ...drift,
        flute: `
          . A4 D5 E5  | F5 - - - - - E5 D5 | E5 - C5 A4 | - .
          . Bb4 D5 F5 | A5 - F5 D5         | E5         | - .`,
      },
    },
    tiptoeOnVibes: { chords: `${TIPTOE_CHORDS} | B7 | E`, lines: { ...creep, vibes: TIPTOE_OUT, pad: '*?' } },
    ponderOnFlute: {
      chords: PONDER_CHORDS,
      lines: { ...drift, flute: PONDER, pad: PONDER_PAD, bass: '1 - - 5? 8 - 5 -', shaker: creep.shaker },
    },
  },
  order: [
    'prowl',
    'tiptoe',
    'tiptoeHome',
    'ponder',
    'hush',
    'depths',
    'tiptoeOnVibes',
    'tiptoeHome',
    'ponderOnFlute',
  ],
};
