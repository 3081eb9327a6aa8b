import { anvil, clap, frameDrum, machineKick, shaker, tom, wash } from '../../../../platform/audio/drums.ts';
import {
  analogueBrass,
  growlBass,
  sequencer,
  sweepPad,
  waspLead,
} from '../../../../platform/audio/synths.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';

const SWARM_CHORDS = 'D | D | Eb | D | D | Gm';
const SWARM = `
  D4 - - A4 - - Eb5 - | F#5 - Eb5 - A4 - - . | Bb4 . Bb4 G4 . Bb4 C5 Bb4 | A4 - F#4 A4 - - . .
  D4 - - A4 - - Eb5 - | F#5 - G5 - Bb5 - A5 G5`;
const SWARM_OUT = `${SWARM} | G5 . G5 Eb5 . C5 D5 Eb5 | G5 - - Eb5 - - . .`;
const SWARM_HOME = `${SWARM} | G5 Eb5 C5 . Bb4 C5 Eb5 . | D5 - - - . . . .`;

const QUEEN_CHORDS = 'Gm | Gm | Cm | D | Gm | Eb | Cm | D';
const QUEEN = `
  G4 - - D5 - - A5 - | Bb5 - A5 - D5 - - - | Eb5 - - G5 - - Eb5 C5 | D5 - - - A4 - . .
  G4 - - D5 - - A5 - | Bb5 - - G5 - - Eb5 - | C5 - - Eb5 - - G5 - | F#5 - - - - - . .`;

const march = {
  bass: '1! . . 1 . . 1 . 1! . . 1 . . 8 .',
  kick: 'x . . x . . x . x . . . . . x? .',
  lowDrum: '. . x? . x . . x? . . x x? . x? . .',
  highDrum: '. x? . . . x . . . x? . . x . . x? | . x? . . . x . . . x? x? . x x? x x',
  wings: 'x x? x? x x? x? x x? x x? x? x x? x? x x?',
};
const frenzy = {
  ...march,
  clap: '. x . x',
  shell: 'x . . x? . . x . . . x . x? . . .',
  workers: '8 . 5? 8 . 5? 10 . 8 . 5? 8 . 5? 3 5?',
};

/** The hive, in D Phrygian dominant: drums in threes against the beat, and the call with its ninth flattened. */
export const hiveTheme: Theme = {
  beatsPerMinute: 132,
  beatsPerBar: 4,
  stepsPerBeat: 4,
  reverbSeconds: 1.1,
  parts: {
    wasp: { role: 'melody', instrument: waspLead, volume: 0.5, pan: 0.05, reverb: 0.5 },
    queen: { role: 'melody', instrument: analogueBrass, volume: 0.5, pan: -0.1, reverb: 0.7 },
    workers: { role: 'harmony', instrument: sequencer, volume: 0.22, floor: 'C3', pan: -0.4, reverb: 0.4 },
    heat: { role: 'harmony', instrument: sweepPad, volume: 0.24, floor: 'F#3', pan: 0.3, reverb: 0.7 },
    bass: { role: 'bass', instrument: growlBass, volume: 0.54, floor: 'C2' },
    kick: { role: 'percussion', instrument: machineKick, volume: 0.62 },
    lowDrum: { role: 'percussion', instrument: frameDrum, volume: 0.55, pan: -0.3, reverb: 0.4 },
    highDrum: { role: 'percussion', instrument: tom, volume: 0.45, pan: 0.35, reverb: 0.4 },
    clap: { role: 'percussion', instrument: clap, volume: 0.36, reverb: 0.5 },
    shell: { role: 'percussion', instrument: anvil, volume: 0.22, pan: 0.5, reverb: 0.4 },
    wings: { role: 'percussion', instrument: shaker, volume: 0.2, pan: -0.45 },
    steam: { role: 'percussion', instrument: wash, volume: 0.2, reverb: 0.6 },
  },
  sections: {
    stir: { chords: 'D | D | D | Eb', lines: { ...march, heat: '1+5' } },
    swarm: { chords: `${SWARM_CHORDS} | Cm | Eb`, lines: { ...march, wasp: SWARM_OUT, clap: '. . . x' } },
    swarmHome: { chords: `${SWARM_CHORDS} | Cm Eb | D`, lines: { ...frenzy, wasp: SWARM_HOME } },
    queen: { chords: QUEEN_CHORDS, lines: { ...frenzy, queen: QUEEN, heat: '*', steam: 'x | . | . | .' } },
    drumming: {
      chords: 'D | D | D | D | Eb | Eb | Cm | Eb',
      lines: {
        ...march,
        bass: '1! - - . | . . . . . . 8 1',
        highDrum: 'x! . x? x . x? x . x! . x? x . x? x x? | . . . . . . . . x x? x x? x! . x! .',
        shell: '. | x . x? x . x? x . . . . . . . . .',
        clap: '. . . x . . x . | . x . x',
        wasp: '. | . . . . 8? 5? 8 . | . | .',
        steam: 'x | . | . | .',
      },
    },
    fever: {
      chords: QUEEN_CHORDS,
      lines: {
        ...frenzy,
        wasp: QUEEN,
        queen: 'Bb3? | D4? | G4? | F#4? | Bb3? | G4? | Eb4? | D4?',
        kick: 'x x x x',
      },
    },
  },
  order: ['stir', 'swarm', 'swarmHome', 'queen', 'drumming', 'swarm', 'fever', 'swarmHome'],
};
