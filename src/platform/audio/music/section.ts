import { parsePitch } from '../pitch.ts';
import type { Part, Section, Theme } from '../theme.ts';
import { type Chord, chordTone, closeVoicing, parseChord } from './chord.ts';
import { type Line, type Mark, readLine, within } from './notation.ts';

/** What one part plays at one moment, timed in steps from the start of its section. */
export interface WrittenNote {
  readonly part: Part;
  readonly step: number;
  readonly steps: number;
  /** Empty for a drum. */
  readonly pitches: readonly number[];
  /** 1 unless marked louder or softer. */
  readonly strength: number;
}

export interface Passage {
  readonly notes: readonly WrittenNote[];
  readonly steps: number;
}

interface ChordChange {
  readonly step: number;
  readonly chord: Chord;
}

const DEFAULT_FLOOR = 'C3';
const DRUM_HIT = 'x';
const WHOLE_CHORD = '*';
const STRENGTH_BY_SUFFIX = new Map([
  ['!', 1.35],
  ['?', 0.55],
]);

/** Spells a section out: repeats its short lines, and turns chord tones into pitches. */
export function readSection(section: Section, theme: Theme): Passage {
  const stepsPerBar = theme.beatsPerBar * theme.stepsPerBeat;
  const chart = within('chords', () => readLine(section.chords, stepsPerBar));
  const changes = chart.marks.map(({ token, place, step }) => ({
    step,
    chord: within(`chords: ${place}`, () => parseChord(token)),
  }));
  const notes = Object.entries(section.lines).flatMap(([name, text]) =>
    within(`part "${name}"`, () => {
      const part = theme.parts[name];
      if (!part) throw new Error('the theme has no such part');
      const marks = repeatToFill(readLine(text, stepsPerBar), chart.bars, stepsPerBar);
      return marks.map((mark) => within(mark.place, () => readNote(mark, part, changes)));
    }),
  );
  return { notes, steps: chart.bars * stepsPerBar };
}

function repeatToFill(line: Line, bars: number, stepsPerBar: number): Mark[] {
  const repeats = bars / line.bars;
  if (!Number.isInteger(repeats)) throw new Error(`${line.bars} bars cannot fill a section of ${bars}`);
  const offsets = Array.from({ length: repeats }, (_, repeat) => repeat * line.bars * stepsPerBar);
  return offsets.flatMap((offset) => line.marks.map((mark) => ({ ...mark, step: mark.step + offset })));
}

function readNote({ token, step, steps }: Mark, part: Part, changes: readonly ChordChange[]): WrittenNote {
  const strength = STRENGTH_BY_SUFFIX.get(token.slice(-1));
  const name = strength ? token.slice(0, -1) : token;
  const chord = changes.findLast((change) => change.step <= step)?.chord;
  return { part, step, steps, pitches: readPitches(name, part, chord), strength: strength ?? 1 };
}

function readPitches(name: string, part: Part, chord: Chord | undefined): number[] {
  if (part.instrument.kind === 'drum') {
    if (name !== DRUM_HIT) throw new Error(`expected ${DRUM_HIT}, as the part is a drum`);
    return [];
  }
  const floor = within("the part's floor", () => parsePitch(part.floor ?? DEFAULT_FLOOR));
  return name.split('+').flatMap((tone) => {
    if (tone !== WHOLE_CHORD && !/^\d/.test(tone)) return parsePitch(tone);
    if (!chord) throw new Error('no chord has been named yet');
    return tone === WHOLE_CHORD ? closeVoicing(chord, floor) : chordTone(chord, tone, floor);
  });
}
