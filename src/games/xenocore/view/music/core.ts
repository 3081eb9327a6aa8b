import { hat, machineKick, snare, wash, zap } from '../../../../platform/audio/drums.ts';
import { glass, pulseLead, sequencer, subBass, sweepPad } from '../../../../platform/audio/synths.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';

const DESCENT_CHORDS = 'F#m | Dmaj7 | Bm | C#m | F#m | Dmaj7 | Bm | C#sus4';
const DESCENT = `
  F#4 - - C#5 - - G#5 - | A5 - G#5 - C#5 - - - | D5 - - F#5 - - B4 -  | C#5 - - - G#4 - - .
  F#4 - - C#5 - - G#5 - | A5 - B5 - C#6 - - -  | B5 - - F#5 - - D5 - | G#5 - - - - - . .`;

/** Minor chords a third apart belong to no one key, and so sound inhuman. */
const ENGINE_CHORDS = 'F#m | Dm | F#m | Am | F#m | Dm | Bm | C#';
const ENGINE = `
  C#6 - - A5 - - F#5 - | F5 - - A5 - - - - | C#6 - - A5 - - F#5 - | E5 - - C6 - - - -
  C#6 - - A5 - - F#5 - | F5 - A5 - D6 - - - | D6 - - B5 - - F#5 - | G#5 - - - F5 - . .`;

const idling = {
  arpeggio: '1! 5? 8 10! 5? 8 12! 8? 10 1! 5? 8 10! 8? 5 8?',
  bass: '1? 1 1? 1 1? 1 1? 1',
  kick: 'x . x .',
  frost: '. x . x . x . x',
};
const running = {
  ...idling,
  kick: 'x x x x',
  snare: '. x . x',
  frost: 'x? . x x? x? . x . x? . x x? x? . x x?',
  relay: '. | . . . . . . . . . . . x . . x? .',
};
const overloaded = {
  ...running,
  bass: '. 1? 1 1 . 1? 1 1 . 1? 1 1 . 1? 8 1',
  field: '*',
  vent: 'x | . | . | .',
};

/** The core, in F sharp minor: a machine's arpeggio that never stops, and the call in glass above it. */
export const coreTheme: Theme = {
  beatsPerMinute: 126,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 2.6,
  parts: {
    ice: { role: 'melody', instrument: glass, volume: 0.33, pan: 0.1, reverb: 0.8, echo: 0.18 },
    mind: { role: 'melody', instrument: pulseLead, volume: 0.34, reverb: 0.8, echo: 0.14 },
    arpeggio: {
      role: 'harmony',
      instrument: sequencer,
      volume: 0.24,
      floor: 'D3',
      pan: -0.3,
      reverb: 0.4,
      echo: 0.25,
    },
    glints: {
      role: 'harmony',
      instrument: sequencer,
      volume: 0.12,
      floor: 'A4',
      pan: 0.5,
      reverb: 0.9,
      echo: 0.3,
    },
    field: { role: 'harmony', instrument: sweepPad, volume: 0.22, floor: 'A3', pan: 0.3, reverb: 0.9 },
    bass: { role: 'bass', instrument: subBass, volume: 0.45, floor: 'A1' },
    kick: { role: 'percussion', instrument: machineKick, volume: 0.6 },
    snare: { role: 'percussion', instrument: snare, volume: 0.3, reverb: 0.9 },
    frost: { role: 'percussion', instrument: hat, volume: 0.2, pan: 0.35 },
    relay: { role: 'percussion', instrument: zap, volume: 0.16, pan: -0.5, reverb: 0.6, echo: 0.4 },
    vent: { role: 'percussion', instrument: wash, volume: 0.16, reverb: 1 },
  },
  sections: {
    boot: { chords: 'F#m | F#m | Dmaj7 | C#m', lines: { ...idling, relay: running.relay } },
    descent: { chords: DESCENT_CHORDS, lines: { ...running, ice: DESCENT } },
    deeper: { chords: DESCENT_CHORDS, lines: { ...overloaded, mind: DESCENT, glints: '12 . . 8 . . 10 .' } },
    engine: { chords: ENGINE_CHORDS, lines: { ...overloaded, ice: ENGINE } },
    vacuum: {
      chords: 'F#m | F#m | Dm | Dm | Bm | Bm | C#sus4 | C#',
      lines: {
        arpeggio: idling.arpeggio,
        ice: 'F#4 C#5 | G#5 | D4 A4 | E5 | B4 F#5 | C#6 | G#5 | - .',
        field: '*',
        bass: '1',
        kick: 'x x? . . . . . .',
        relay: running.relay,
      },
    },
    meltdown: {
      chords: ENGINE_CHORDS,
      lines: { ...overloaded, mind: ENGINE, glints: '8 5? 3? 1 5? 3? 8 5? 3? 1 5? 3? 8 5? 3? 1?' },
    },
  },
  order: ['boot', 'descent', 'deeper', 'engine', 'vacuum', 'descent', 'meltdown', 'deeper'],
};
