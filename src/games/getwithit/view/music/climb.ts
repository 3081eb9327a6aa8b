import { anvil, kick, snare, wash } from '../../../../platform/audio/drums.ts';
import { fiddle, strings } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { cornet, gavel, horns, towerBell, tuba, xylophone } from './band.ts';

const FORGE_CHORDS = 'Am | F7 E | Am | G | Am | F7 E';
const FORGE = `
  E4 . A4 C5 E5 - - C5 | F5 - D#5 E5 . E4 E4 . | A4 B4 C5 A4 E5 - C5 E5 | D5 - B4 D5 G5 - - .
  E4 . A4 C5 E5 - - C5 | F5 - D#5 E5 . E4 E4 .`;
const KNOCKS = '. | . . . . . x x . | . | .';

const GEARS_CHORDS = 'Dm | Am | E7 | Am | Dm | C | B7 | E7';
const GEARS = `
  D5 F5 A5 F5 D5 F5 A5 F5 | C5 E5 A5 E5 C5 E5 A5 E5 | B4 D5 G#5 D5 B5 G#5 E5 D5 | C5 B4 C5 E5 A5 . A4 .
  F5 A5 D6 A5 F5 A5 D6 A5 | E5 G5 C6 G5 E5 G5 C6 G5 | D#5 F#5 B5 A5 F#5 D#5 B4 D#5 | E5 G#5 B5 G#5 E5 . . .`;

const DAWN_CHORDS = 'A | B7 E | F#m | C#m | D | A | D E7 | A';
const DAWN = `
  E4 . A4 C#5 E5 - - C#5 | F#5 - D#5 E5 - - B4 - | C#5 - - F#5 A5 - G#5 F#5 | G#5 - - - E5 - C#5 -
  F#5 - - D5 A5 - F#5 - | E5 - - C#5 A4 - C#5 E5 | F#5 - A5 - G#5 - B5 - | A5 - - - - - . .`;

const hauling = { tuba: '1 . 5 . 1 . 5 .', horns: '. *? . * . *? . *', drum: 'x x? x x?' };
const galloping = {
  ...hauling,
  snare: '. . x? x? x . . . . . x? x? x . x? .',
  cymbal: 'x | . | . | .',
};

/** The foundry and the belfry: a galop in A minor, whose motif climbs a step at a time into the major. */
export const climbTheme: Theme = {
  beatsPerMinute: 144,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 1.8,
  parts: {
    cornet: { role: 'melody', instrument: cornet, volume: 0.44, pan: 0.1, reverb: 0.5 },
    fiddle: { role: 'melody', instrument: fiddle, volume: 0.4, pan: -0.15, reverb: 0.5 },
    cogs: { role: 'melody', instrument: xylophone, volume: 0.54, pan: 0.25, reverb: 0.4 },
    bells: { role: 'harmony', instrument: towerBell, volume: 0.24, floor: 'A4', pan: 0.35, reverb: 0.8 },
    horns: { role: 'harmony', instrument: horns, volume: 0.24, floor: 'G3', pan: -0.35, reverb: 0.3 },
    sky: { role: 'harmony', instrument: strings, volume: 0.2, floor: 'A3', pan: 0.2, reverb: 0.9 },
    tuba: { role: 'bass', instrument: tuba, volume: 0.5, floor: 'A1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.4 },
    snare: { role: 'percussion', instrument: snare, volume: 0.22, pan: 0.2, reverb: 0.3 },
    anvil: { role: 'percussion', instrument: anvil, volume: 0.24, pan: -0.4, reverb: 0.5 },
    cymbal: { role: 'percussion', instrument: wash, volume: 0.15, pan: 0.4, reverb: 0.4 },
    gavel: { role: 'percussion', instrument: gavel, volume: 0.36, pan: -0.2, reverb: 0.5 },
  },
  sections: {
    bellows: { chords: 'Am | Am | F7 | E7', lines: { ...hauling, anvil: '. x . x' } },
    forge: {
      chords: `${FORGE_CHORDS} | Dm B7 | E`,
      lines: {
        ...galloping,
        gavel: KNOCKS,
        cornet: `${FORGE} | D5 F5 A5 F5 D#5 - F#5 - | E5 - B4 G#4 E4 - . .`,
      },
    },
    quench: {
      chords: `${FORGE_CHORDS} | Dm E7 | Am`,
      lines: {
        ...galloping,
        gavel: KNOCKS,
        anvil: '. x . x',
        cornet: `${FORGE} | F5 A5 F5 D5 B4 - G#5 - | A5 - E5 C5 A4 - . .`,
      },
    },
    gears: { chords: GEARS_CHORDS, lines: { ...hauling, cogs: GEARS, anvil: '. x . x' } },
    rungs: {
      chords: 'F | G7 C | G | A7 D | A | B7 E | D | E7',
      lines: {
        ...galloping,
        gavel: '. | . . . . . x x .',
        fiddle: `
          C4 . F4 A4 C5 - - A4 | D5 - B4 C5 . C4 C4 . | D4 . G4 B4 D5 - - B4 | E5 - C#5 D5 . D4 D4 .
          E4 . A4 C#5 E5 - - C#5 | F#5 - D#5 E5 . E4 E4 . | F#4 A4 D5 A4 D5 F#5 A5 F#5 | G#5 - B5 - . E5 E5 .`,
      },
    },
    dawn: { chords: DAWN_CHORDS, lines: { ...galloping, cornet: DAWN, sky: '*', bells: '8 5 3 1' } },
    peal: {
      chords: DAWN_CHORDS,
      lines: { tuba: '1 - 5 .', drum: 'x . x? .', fiddle: DAWN, sky: '*', bells: '8 5 3 1 | 8 3 5 1' },
    },
    flywheel: {
      chords: GEARS_CHORDS,
      lines: {
        ...galloping,
        cogs: GEARS,
        fiddle: 'F4 A4 | E4 A4 | G#4 B4 | C5 A4 | A4 D5 | G4 C5 | B4 A4 | G#4 .',
      },
    },
  },
  order: ['bellows', 'forge', 'quench', 'gears', 'forge', 'flywheel', 'rungs', 'dawn', 'peal'],
};
