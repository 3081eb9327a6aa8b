import { describe, expect, test } from 'vitest';
import { parsePitch } from '../pitch.ts';
import { tinyTheme } from '../testing/tiny-theme.ts';
import { scoreOf } from './score.ts';

const notesOf = (chords, lead, changes) => scoreOf(tinyTheme(chords, { lead }, changes)).notes;
const timesOf = (...theme) => notesOf(...theme).map((note) => [note.startSeconds, note.seconds]);
const pitchesOf = (...theme) => notesOf(...theme).flatMap((note) => note.pitches);
const pitches = (names) => names.split(' ').map(parsePitch);

describe('rhythm', () => {
  test('tokens share their bar, and a hold crosses the bar line', () => {
    expect(timesOf('C | C', 'C4 . D4 E4 \n - F4')).toEqual([
      [0, 1],
      [2, 1],
      [3, 3],
      [6, 2],
    ]);
  });

  test('swing delays the off-beat and leaves the beat alone', () => {
    expect(timesOf('C', 'C4 C4 C4 - . . . .', { swing: 0.75 })).toEqual([
      [0, 0.75],
      [0.75, 0.25],
      [1, 1],
    ]);
  });

  test('sections follow one another, and all parts are in order of time', () => {
    const score = scoreOf(tinyTheme('C', { lead: '. C4', drum: 'x' }, { order: ['verse', 'verse'] }));
    expect(score.notes.map((note) => note.startSeconds)).toEqual([0, 2, 4, 6]);
    expect(score.seconds).toBe(8);
  });

  test('notes can be marked louder and softer', () => {
    const [loud, plain, soft] = notesOf('C', 'C4! C4 C4? .').map((note) => note.strength);
    expect(loud).toBeGreaterThan(plain);
    expect(soft).toBeLessThan(plain);
  });
});

describe('pitch', () => {
  test('notes are counted in semitones, with middle C at 60', () => {
    expect(pitchesOf('C', 'C4 F#4 Bb3 A4+C5')).toEqual([60, 66, 58, 69, 72]);
  });

  test('a short line repeats, and its chord tones follow the chords', () => {
    expect(pitchesOf('Dm | G7', '1 3 7 12')).toEqual(pitches('D4 F4 D5 A5 G4 B4 F5 D6'));
  });

  test('a chord can change within a bar', () => {
    expect(pitchesOf('C - - F', '1 1 1 1')).toEqual(pitches('C4 C4 C4 F4'));
  });

  test('whole chords stay in the octave above the floor', () => {
    expect(pitchesOf('C | Am | G5', '*')).toEqual(pitches('C4 E4 G4 C4 E4 A4 D4 G4'));
  });
});

test.each([
  ['C | C', { lead: 'C4 | C4 H4' }, 'section "verse": part "lead": bar 2, token 2 "H4": expected a note'],
  ['C', { lead: 'C4 D4 E4' }, 'bar 1 "C4 D4 E4": 3 tokens cannot share 8 steps'],
  ['C', { lead: '. -' }, 'bar 1, token 2 "-": there is nothing to hold'],
  ['C', { lead: '1 4' }, 'bar 1, token 2 "4": expected one of the chord tones'],
  ['. C', { lead: '1' }, 'bar 1, token 1 "1": no chord has been named yet'],
  ['C', { drum: 'C4' }, 'bar 1, token 1 "C4": expected x'],
  ['C | Cmin', {}, 'chords: bar 2, token 1 "Cmin": expected a chord'],
  ['C | C | C', { drum: 'x | x' }, '2 bars cannot fill a section of 3'],
  ['C', { tuba: 'C2' }, 'part "tuba": the theme has no such part'],
  ['', {}, 'chords: expected at least one bar'],
])('the mistake in %j with %j is located', (chords, lines, message) => {
  expect(() => scoreOf(tinyTheme(chords, lines))).toThrow(message);
});
