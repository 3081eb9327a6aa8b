import { frameDrum, shaker, woodblock } from '../../../../platform/audio/drums.ts';
import { clarinet, harp, uprightBass } from '../../../../platform/audio/instruments.ts';
import { droplet } from '../../../../platform/audio/synths.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { bassoon, gavel, harpsichord, xylophone } from './band.ts';

const TIPTOE_CHORDS = 'Dm | Bb7 A | Dm | Gm | Dm | Bb7 A';
const TIPTOE = `
  A3 . D4 F4 A4 - - F4 | Bb4 - G#4 A4 . A3 A3 . | D4 . F4 . E4 F4 D4 . | Bb3 . D4 . G4 - F#4 G4
  A3 . D4 F4 A4 - - F4 | Bb4 - G#4 A4 . A3 A3 .`;
const KNOCKS = '. | . . . . . x x . | . | .';

const BONES_CHORDS = 'Gm | Dm | A7 | Dm | Gm | Dm | E7 | A7';
const BONES = `
  G5 G5 Bb5 G5 D5 . G5 . | F5 F5 A5 F5 D5 . F5 . | E5 G5 C#5 E5 A4 C#5 E5 G5 | F5 E5 F5 G#5 A5 . D5 .
  Bb5 Bb5 D6 Bb5 G5 . Bb5 . | A5 A5 D6 A5 F5 . A5 . | G#5 B5 E5 G#5 D5 E5 G#5 B5 | A5 G5 E5 C#5 A4 . . .`;

const creeping = {
  bass: '1 . 5 . 8 . 5 .',
  keys: '. . *? . . . *? .',
  drum: 'x . . .',
  dust: '. x? x . . x? x .',
};
const rattling = { ...creeping, keys: '. . * . . *? * .', drum: 'x . x? .', ribs: '. . x . . x? x .' };

/** The well and the ossuary: the march on tiptoe in D minor, until the bones get up and dance. */
export const depthsTheme: Theme = {
  beatsPerMinute: 112,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0.66,
  reverbSeconds: 2.6,
  parts: {
    bassoon: { role: 'melody', instrument: bassoon, volume: 0.56, pan: -0.1, reverb: 0.5 },
    bones: { role: 'melody', instrument: xylophone, volume: 0.6, pan: 0.2, reverb: 0.5 },
    clarinet: { role: 'melody', instrument: clarinet, volume: 0.46, pan: 0.1, reverb: 0.8 },
    keys: { role: 'harmony', instrument: harpsichord, volume: 0.32, floor: 'F3', pan: -0.35, reverb: 0.5 },
    crystals: { role: 'harmony', instrument: harp, volume: 0.3, floor: 'F3', pan: -0.3, reverb: 0.9 },
    drips: { role: 'harmony', instrument: droplet, volume: 0.16, floor: 'A5', pan: 0.45, echo: 0.5 },
    bass: { role: 'bass', instrument: uprightBass, volume: 0.6, floor: 'G1' },
    drum: { role: 'percussion', instrument: frameDrum, volume: 0.42, reverb: 0.5 },
    dust: { role: 'percussion', instrument: shaker, volume: 0.18, pan: 0.35, reverb: 0.3 },
    ribs: { role: 'percussion', instrument: woodblock, volume: 0.24, pan: -0.3, reverb: 0.5 },
    gavel: { role: 'percussion', instrument: gavel, volume: 0.36, pan: -0.2, reverb: 0.8 },
  },
  sections: {
    rope: { chords: 'Dm | A7', lines: { ...creeping, drips: '. 5 . . | . . 1 .' } },
    tiptoe: {
      chords: `${TIPTOE_CHORDS} | Gm E7 | A`,
      lines: {
        ...creeping,
        gavel: KNOCKS,
        bassoon: `${TIPTOE} | G4 . Bb4 . G#4 . E4 . | A4 - E4 C#4 A3 . . .`,
      },
    },
    whoGoesThere: {
      chords: `${TIPTOE_CHORDS} | Gm A7 | Dm`,
      lines: {
        ...rattling,
        gavel: KNOCKS,
        bassoon: `${TIPTOE} | G4 F4 E4 D4 C#4 . A3 . | D4 - . A3 D4 . . .`,
        bones:
          '. | . . . . . A5 A5 . | . D6? . A5? . . F5? . | . | . | . . . . . A5 A5 . | . | . . . . . A5 D6 .',
      },
    },
    dance: { chords: BONES_CHORDS, lines: { ...rattling, bones: BONES } },
    grotto: {
      chords: 'F | G7 C | Dm | Am | Bb | F | Gm | A7',
      lines: {
        bass: '1 - - 5',
        crystals: '1 5 8 10 12 10 8 5',
        drips: '. 5 . . | . . 1 .',
        drum: 'x? . . .',
        clarinet: `
          C4 - F4 A4 C5 - - A4 | D5 - B4 C5 - - G4 - | A4 - - D5 F5 - E5 D5 | E5 - - - C5 - A4 -
          D5 - - F5 D5 - Bb4 - | C5 - - A4 F4 - A4 - | Bb4 - D5 - G5 - F5 - | E5 - - - C#5 - - .`,
      },
    },
    partners: {
      chords: BONES_CHORDS,
      lines: {
        ...rattling,
        bones: BONES,
        clarinet: 'Bb4 D5 | A4 F4 | G4 E4 | F4 A4 | G4 Bb4 | A4 D5 | B4 G#4 | A4 .',
      },
    },
  },
  order: ['rope', 'tiptoe', 'whoGoesThere', 'dance', 'grotto', 'tiptoe', 'partners', 'whoGoesThere'],
};
