import { kick, snare, tambourine } from '../../../../platform/audio/drums.ts';
import { flute, lute } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';
import { bassoon, cornet, gavel, horns, tuba } from './band.ts';

const SALLY_CHORDS = 'G | A7 D | Em Bm | C G | G | A7 D';
const SALLY = `
  D4 - . G4 - B4 D5 - - - - B4 | E5 - - C#5 - D5 . . D4 D4 . .
  G4 - A4 B4 - E5 D5 - - B4 - . | C5 - D5 E5 - G5 D5 - - B4 - .
  D4 - . G4 - B4 D5 - - - - B4 | E5 - - C#5 - D5 . . D4 D4 . .`;
const SALLY_ON = `${SALLY} | E5 - G5 E5 - C5 A4 - C#5 E5 - G5 | F#5 - - D5 - A4 D5 - - . . .`;
const SALLY_HOME = `${SALLY} | E5 F#5 G5 E5 - C5 A4 - D5 F#5 - A5 | G5 - - D5 - B4 G4 - - . . .`;
const KNOCKS = '. | . . . . . . . . x x . . | . | .';

const JIG_CHORDS = 'C | G | Am D7 | G | C | Bm Em | A7 | D7';
const JIG = `
  E5 G5 E5 C6 - G5 E5 G5 E5 C5 - . | D5 G5 D5 B5 - G5 D5 G5 D5 B4 - .
  C5 E5 A5 C6 - A5 F#5 - A5 D5 - F#5 | G5 - A5 B5 - G5 D5 - - . . .
  E5 G5 E5 C6 - G5 E5 G5 E5 C5 - . | D5 F#5 B5 F#5 - D5 E5 G5 B5 G5 - E5
  C#5 - E5 A5 - G5 E5 - C#5 A4 - C#5 | D5 - F#5 A5 - C6 A5 - - . . .`;

const trotting = { tuba: '1 - . . . . 5 - . . . .', lute: '. . *? * . . . . *? * . .', drum: 'x . x? .' };
const charging = {
  ...trotting,
  horns: '. . . * . . . . . * . .',
  snare: '. . x? x . . . . x? x . . | . . x? x . . x? x? x? x . x?',
};

/** The gatehouse and the cistern: a skipping quick march in G, with goblins underfoot. */
export const keepTheme: Theme = {
  beatsPerMinute: 122,
  beatsPerBar: 4,
  stepsPerBeat: 3,
  reverbSeconds: 1.6,
  parts: {
    cornet: { role: 'melody', instrument: cornet, volume: 0.44, pan: 0.1, reverb: 0.5 },
    fife: { role: 'melody', instrument: flute, volume: 0.36, pan: 0.25, reverb: 0.6 },
    bassoon: { role: 'melody', instrument: bassoon, volume: 0.56, pan: -0.15, reverb: 0.4 },
    lute: { role: 'harmony', instrument: lute, volume: 0.28, floor: 'G3', pan: 0.35, reverb: 0.4 },
    horns: { role: 'harmony', instrument: horns, volume: 0.22, floor: 'D3', pan: -0.35, reverb: 0.4 },
    tuba: { role: 'bass', instrument: tuba, volume: 0.54, floor: 'A1' },
    drum: { role: 'percussion', instrument: kick, volume: 0.42 },
    snare: { role: 'percussion', instrument: snare, volume: 0.24, pan: 0.2, reverb: 0.3 },
    mail: { role: 'percussion', instrument: tambourine, volume: 0.2, pan: -0.4, reverb: 0.3 },
    gavel: { role: 'percussion', instrument: gavel, volume: 0.36, pan: -0.2, reverb: 0.5 },
  },
  sections: {
    drawbridge: { chords: 'G | D7', lines: charging },
    sally: { chords: `${SALLY_CHORDS} | C A7 | D`, lines: { ...charging, cornet: SALLY_ON, gavel: KNOCKS } },
    rally: {
      chords: `${SALLY_CHORDS} | C D7 | G`,
      lines: { ...charging, cornet: SALLY_HOME, gavel: KNOCKS },
    },
    jig: { chords: JIG_CHORDS, lines: { ...trotting, fife: JIG, mail: '. x . x' } },
    goblins: {
      chords: 'Em | C7 B | Em | Am | C | G | Am | D7',
      lines: {
        ...trotting,
        gavel: '. | . . . . . . . . x x . . | . | . | . | . | . | .',
        bassoon: `
          B3 . . E4 . G4 B4 - - - - G4 | C5 - - A#4 - B4 . . B3 B3 . .
          E4 . E4 G4 . E4 B3 . . E4 . . | A3 . C4 E4 . A4 G#4 - A4 E4 . .
          G4 . . E4 . . C4 . E4 G4 . . | D4 . . B3 . . G3 . B3 D4 . .
          C4 . E4 A4 . E4 C4 . B3 A3 . . | D4 . F#4 A4 . F#4 D4 . C4 A3 . .`,
      },
    },
    whistling: {
      chords: `${SALLY_CHORDS} | C A7 | D`,
      lines: { ...trotting, fife: SALLY_ON, gavel: KNOCKS, mail: '. x? . x?' },
    },
    melee: {
      chords: JIG_CHORDS,
      lines: {
        ...charging,
        fife: JIG,
        mail: '. x . x',
        bassoon: 'C4 E4 | B3 D4 | C4 A3 | B3 G3 | E4 G4 | F#4 E4 | E4 C#4 | D4 F#4',
      },
    },
  },
  order: ['drawbridge', 'sally', 'rally', 'jig', 'goblins', 'whistling', 'melee', 'rally'],
};
