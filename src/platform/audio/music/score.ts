import type { Part, Theme } from '../theme.ts';
import { within } from './notation.ts';
import { readSection } from './section.ts';

export interface Note {
  readonly part: Part;
  readonly startSeconds: number;
  readonly seconds: number;
  /** Empty for a drum. */
  readonly pitches: readonly number[];
  readonly strength: number;
}

/** One pass of a theme, with its notes in order of time. */
export interface Score {
  readonly notes: readonly Note[];
  readonly seconds: number;
}

const STRAIGHT = 0.5;
/** Players lean on the beat; equal notes sound like a machine. */
const OFF_BEAT_STRENGTH = 0.85;

/** Throws on a mistake in the notation, naming its section, part, bar and token. */
export function scoreOf(theme: Theme): Score {
  const notes: Note[] = [];
  let firstStep = 0;
  for (const name of theme.order) {
    const passage = within(`section "${name}"`, () => {
      const section = theme.sections[name];
      if (!section) throw new Error('the theme has no such section');
      return readSection(section, theme);
    });
    for (const { part, step, steps, pitches, strength } of passage.notes) {
      const startSeconds = secondsAt(firstStep + step, theme);
      const seconds = secondsAt(firstStep + step + steps, theme) - startSeconds;
      const stress = step % theme.stepsPerBeat === 0 ? 1 : OFF_BEAT_STRENGTH;
      notes.push({ part, startSeconds, seconds, pitches, strength: strength * stress });
    }
    firstStep += passage.steps;
  }
  notes.sort((a, b) => a.startSeconds - b.startSeconds);
  return { notes, seconds: secondsAt(firstStep, theme) };
}

export function secondsPerBeat(theme: Theme): number {
  return 60 / theme.beatsPerMinute;
}

/** Swing stretches the first half of each beat and squeezes the second. */
function secondsAt(step: number, theme: Theme): number {
  const beats = step / theme.stepsPerBeat;
  const fraction = beats % 1;
  const nearnessToOffBeat = Math.min(fraction, 1 - fraction) / STRAIGHT;
  const lateBeats = ((theme.swing ?? STRAIGHT) - STRAIGHT) * nearnessToOffBeat;
  return (beats + lateBeats) * secondsPerBeat(theme);
}
