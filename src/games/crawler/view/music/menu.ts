import { frameDrum, tambourine, woodblock } from '../../../../platform/audio/drums.ts';
import { fiddle, flute, lute, strings, uprightBass } from '../../../../platform/audio/instruments.ts';
import type { Theme } from '../../../../platform/audio/theme.ts';

const VERSE_CHORDS = 'Dm | C | Dm | Am | F | G';
const VERSE = `
  D5 - A4 D5 E5 F5 | E5 - C5 G4 - C5 | D5 - A4 D5 E5 F5 | A5 - G5 E5 - .
  F5 G5 A5 C6 - A5 | B5 - G5 D5 - G5`;
const VERSE_OPEN = `${VERSE} | F5 E5 D5 A5 - F5 | E5 - - A4 - .`;
const VERSE_CLOSED = `${VERSE} | A5 F5 D5 E5 - C5 | D5 - - - - .`;

const CHORUS_CHORDS = 'F | C | G | Dm | F | C';
const CHORUS = `
  A4 C5 F5 A5 - - | G5 - E5 C5 - E5 | G4 B4 D5 G5 - - | F5 - D5 A4 - .
  A4 C5 F5 A5 - - | G5 A5 G5 E5 - C5`;

const lilt = {
  lute: '* - *? * - *?',
  bass: '1 - . 5 - .',
  drum: 'x . x? x? . x? | x . x? x? x? x?',
};
const dance = { ...lilt, tambourine: '. . x? x . .', spoons: '. x | . . . x x? x?' };

/** A jig in D Dorian. Halfway through the room falls quiet, and the door to the dungeon is heard. */
export const menuTheme: Theme = {
  beatsPerMinute: 96,
  beatsPerBar: 2,
  stepsPerBeat: 3,
  reverbSeconds: 1.4,
  parts: {
    whistle: { role: 'melody', instrument: flute, volume: 0.45, pan: 0.1, reverb: 0.6 },
    fiddle: { role: 'melody', instrument: fiddle, volume: 0.55, pan: -0.15, reverb: 0.6 },
    secondFiddle: { role: 'harmony', instrument: fiddle, volume: 0.3, pan: -0.35, reverb: 0.6 },
    descant: { role: 'harmony', instrument: flute, volume: 0.18, pan: 0.35, reverb: 0.7 },
    lute: { role: 'harmony', instrument: lute, volume: 0.42, floor: 'F3', pan: 0.3, reverb: 0.4 },
    drone: { role: 'harmony', instrument: strings, volume: 0.3, floor: 'F3', pan: -0.3, reverb: 0.8 },
    bass: { role: 'bass', instrument: uprightBass, volume: 0.55, floor: 'C2', reverb: 0.1 },
    drum: { role: 'percussion', instrument: frameDrum, volume: 0.7, reverb: 0.3 },
    tambourine: { role: 'percussion', instrument: tambourine, volume: 0.45, pan: -0.4, reverb: 0.3 },
    spoons: { role: 'percussion', instrument: woodblock, volume: 0.4, pan: 0.45, reverb: 0.3 },
  },
  sections: {
    strikeUp: { chords: 'Dm | Dm C', lines: { ...lilt, bass: '1 - . 1 - .' } },
    verse: { chords: `${VERSE_CHORDS} | Dm | Am`, lines: { ...lilt, whistle: VERSE_OPEN } },
    verseClosed: {
      chords: `${VERSE_CHORDS} | Dm C | Dm`,
      lines: { ...lilt, whistle: VERSE_CLOSED, tambourine: '. x' },
    },
    chorus: {
      chords: `${CHORUS_CHORDS} | Bb | A`,
      lines: { ...dance, fiddle: `${CHORUS} | D5 - F5 Bb5 - F5 | E5 - - C#5 - .` },
    },
    chorusClosed: {
      chords: `${CHORUS_CHORDS} | Bb C | Dm`,
      lines: {
        ...dance,
        fiddle: `${CHORUS} | F5 D5 Bb4 E5 G5 E5 | D5 - - - - .`,
        descant: 'C6 | - G5 | B5 | A5 | C6 | - G5 | Bb5 C6 | A5',
      },
    },
    door: {
      chords: 'Dm | Dm | Bb | Bb | Gm | Gm | A | A | Dm | Dm | Eb | Eb | Gm | Bb | Asus4 | A',
      lines: {
        whistle: `
          A4 | - D5 | F5 | - D5  | Bb4 | D5 G5 | E5 | - .
          A4 | - D5 | G5 | - Eb5 | D5  | F5 D5 | E5 | - .`,
        lute: '1 5 8 10 8 5',
        drone: '*',
        bass: '1',
        drum: 'x x? . . . . | .',
      },
    },
    round: {
      chords: `${VERSE_CHORDS} | Dm | Am`,
      lines: { ...dance, fiddle: VERSE_OPEN, drone: '1+5' },
    },
    lastRound: {
      chords: `${VERSE_CHORDS} | Dm C | Dm`,
      lines: {
        ...dance,
        whistle: VERSE_CLOSED,
        secondFiddle: 'F4 A4 | G4 E4 | F4 A4 | C5 - | A4 F4 | G4 B4 | A4 G4 | F4',
      },
    },
  },
  order: ['strikeUp', 'verse', 'verseClosed', 'chorus', 'chorusClosed', 'door', 'round', 'lastRound'],
};
