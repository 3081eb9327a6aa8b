import { hat, machineKick, wash, zap } from '../../../../platform/audio/drums.ts';
import {
  analogueBrass,
  glass,
  sequencer,
  subBass,
  sweepPad,
  theremin,
} from '../../../../platform/audio/synths.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';

/**
 * The first two bars are the distress call, which every theme quotes: two rising fifths, a step up, and a
 * fall back. Here the tune stops on the ninth, unanswered; only the ending brings it home.
 */
const CALL = `
  D4 - - A4 - - E5 - | F5 - E5 - A4 - - - | . . A4 C5 F5 - E5 C5 | D5 - - C5 G4 - - .
  D4 - - A4 - - E5 - | F5 - G5 - A5 - - - | G5 - - F5 - - D5 F5  | E5 - - - - - . .`;
const CALL_CHORDS = 'Dm | Bbmaj7 | F | C | Dm | Bbmaj7 | Gm7 | Asus4';

const still = { pad: '*', bass: '1', heart: 'x x? . . . . . .' };
const stirring = {
  pad: '*',
  bass: '1 - - 1? - - 5 -',
  ripple: '1 5? 8 12? 10 8? 5 8?',
  heart: 'x . . x? . . x? .',
  static: '. x? . x . x? . x',
};

/** The crash site at dawn, in D minor. A beacon calls, one voice takes it up, and the sun rises in F. */
export const menuTheme: Theme = {
  beatsPerMinute: 80,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  reverbSeconds: 3,
  parts: {
    castaway: { role: 'melody', instrument: theremin, volume: 0.33, reverb: 0.8, echo: 0.15 },
    sun: { role: 'melody', instrument: analogueBrass, volume: 0.38, pan: -0.1, reverb: 0.9 },
    beacon: { role: 'harmony', instrument: glass, volume: 0.2, pan: 0.4, reverb: 1, echo: 0.45 },
    ripple: {
      role: 'harmony',
      instrument: sequencer,
      volume: 0.24,
      floor: 'F3',
      pan: -0.4,
      reverb: 0.6,
      echo: 0.3,
    },
    pad: { role: 'harmony', instrument: sweepPad, volume: 0.26, floor: 'F3', pan: 0.2, reverb: 0.9 },
    bass: { role: 'bass', instrument: subBass, volume: 0.44, floor: 'A1' },
    heart: { role: 'percussion', instrument: machineKick, volume: 0.62, reverb: 0.3 },
    static: { role: 'percussion', instrument: hat, volume: 0.26, pan: 0.35, reverb: 0.4 },
    spark: { role: 'percussion', instrument: zap, volume: 0.14, pan: -0.5, reverb: 1, echo: 0.5 },
    wind: { role: 'percussion', instrument: wash, volume: 0.16, reverb: 1 },
  },
  sections: {
    wreck: {
      chords: 'Dm | Bbmaj7',
      lines: { ...still, beacon: 'D5 . . A5 . . E6 . | .', spark: '. | . . x .' },
    },
    alone: {
      chords: CALL_CHORDS,
      lines: { ...still, castaway: CALL, spark: '. | . | . | . . . x', static: '. x? . x?' },
    },
    sunrise: {
      chords: 'F | Am7 | Bbmaj7 | C | F | Dm7 | Gm7 | C',
      lines: {
        ...stirring,
        sun: `
          F4 - - C5 - - G5 - | A5 - G5 - C5 - - -  | D5 - - F5 - - A5 - | G5 - - - E5 - C5 -
          F4 - - C5 - - G5 - | A5 - C6 - A5 - F5 - | G5 - - F5 - - D5 - | E5 - - - - - . .`,
        wind: 'x | . | . | .',
      },
    },
    horizon: {
      chords: 'Bbmaj7 | Am7 | Gm7 | Asus4',
      lines: { ...still, ripple: stirring.ripple, beacon: '. D6 A5 F5 | . C6 G5 E5 | . Bb5 F5 D5 | E5' },
    },
    settingOut: {
      chords: CALL_CHORDS,
      lines: {
        ...stirring,
        castaway: CALL,
        sun: 'F3? | D4? | C4? | E4? | F4? | D4? F4? | Bb4? | A4?',
        beacon: '. | . . D6 A5 | . | . . E6 C6',
      },
    },
  },
  order: ['wreck', 'alone', 'sunrise', 'horizon', 'settingOut'],
};
