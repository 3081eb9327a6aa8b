import { SEMITONES_PER_OCTAVE, semitonesAboveC } from '../pitch.ts';

export interface Chord {
  /** In semitones above C. */
  readonly root: number;
  /** The root, third, fifth and any seventh, in semitones above the root. */
  readonly intervals: readonly number[];
}

const CHORD_NAME = /^([A-G][#b]?)(.*)$/;

const INTERVALS_BY_ENDING = new Map([
  ['', [0, 4, 7]],
  ['m', [0, 3, 7]],
  ['7', [0, 4, 7, 10]],
  ['m7', [0, 3, 7, 10]],
  ['maj7', [0, 4, 7, 11]],
  ['sus4', [0, 5, 7]],
  ['dim', [0, 3, 6]],
  ['5', [0, 7, 7]],
]);

const DEGREES = new Map([
  ['1', { index: 0, octaves: 0 }],
  ['3', { index: 1, octaves: 0 }],
  ['5', { index: 2, octaves: 0 }],
  ['7', { index: 3, octaves: 0 }],
  ['8', { index: 0, octaves: 1 }],
  ['10', { index: 1, octaves: 1 }],
  ['12', { index: 2, octaves: 1 }],
]);

export function parseChord(name: string): Chord {
  const [, root, ending = ''] = CHORD_NAME.exec(name) ?? [];
  const intervals = INTERVALS_BY_ENDING.get(ending);
  if (!root || !intervals) throw new Error('expected a chord such as C, F#m, G7 or Bbmaj7');
  return { root: semitonesAboveC(root), intervals };
}

/** Counts up from the first root at or above `floor`. A chord with no seventh gives the octave for it. */
export function chordTone(chord: Chord, degree: string, floor: number): number {
  const place = DEGREES.get(degree);
  if (!place) throw new Error(`expected one of the chord tones ${[...DEGREES.keys()].join(', ')}`);
  const interval = chord.intervals[place.index] ?? SEMITONES_PER_OCTAVE;
  return firstAtOrAbove(floor, chord.root) + interval + place.octaves * SEMITONES_PER_OCTAVE;
}

/** Keeping every chord within one octave makes its voices move by small steps from the last. */
export function closeVoicing(chord: Chord, floor: number): number[] {
  const pitches = chord.intervals.map((interval) => firstAtOrAbove(floor, chord.root + interval));
  return [...new Set(pitches)].sort((a, b) => a - b);
}

function firstAtOrAbove(floor: number, pitch: number): number {
  return pitch + Math.ceil((floor - pitch) / SEMITONES_PER_OCTAVE) * SEMITONES_PER_OCTAVE;
}
