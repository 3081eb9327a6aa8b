import type { Instrument } from './music/instrument.ts';

/** A looping piece of music. Themes are told apart by identity, so define each once, as a constant. */
export interface Theme {
  readonly beatsPerMinute: number;
  readonly beatsPerBar: number;
  /** The finest division of a beat: 2 for eighths, 3 for a jig, 4 for sixteenths. */
  readonly stepsPerBeat: number;
  /** Where in the beat the off-beat falls: 0.5, the default, is straight, and 0.67 a full shuffle. */
  readonly swing?: number;
  /** How long the room rings. */
  readonly reverbSeconds: number;
  readonly parts: Readonly<Record<string, Part>>;
  readonly sections: Readonly<Record<string, Section>>;
  /** Names of sections. The first follows the last. */
  readonly order: readonly string[];
}

/** One player in the band. */
export interface Part {
  readonly role: 'melody' | 'harmony' | 'bass' | 'percussion';
  readonly instrument: Instrument;
  /** From 0 to 1. */
  readonly volume: number;
  /** The lowest note that chord tones may take; C3 by default. */
  readonly floor?: string;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** How much goes to the room, from 0 to 1. */
  readonly reverb?: number;
  /** How much goes to an echo that keeps time, from 0 to 1. */
  readonly echo?: number;
}

/**
 * Chords and lines are written in bars, which end at `|` or a line break. A bar's tokens share it
 * evenly, so their number must divide its steps: a lone token fills the bar.
 *
 * | Token               | Means                                                    |
 * |---------------------|----------------------------------------------------------|
 * | `C4` `F#3` `Bb5`    | a note; `C4` is middle C                                 |
 * | `1` `3` `5` `7`     | a tone of the current chord; `8` `10` `12` an octave up  |
 * | `*`                 | the whole chord, in the octave above the part's floor    |
 * | `C4+E4` `1+5`       | several at once                                          |
 * | `x`                 | a drum hit                                               |
 * | `-` and `.`         | hold the previous token, and rest                        |
 * | `x!` and `C4?`      | louder, and softer                                       |
 */
export interface Section {
  /** Such as `'Am | F G7'`, with the endings m, 7, m7, maj7, sus4, dim and 5. Sets the section's length. */
  readonly chords: string;
  /** What each part plays, by its name. A short line repeats to fill the section. */
  readonly lines: Readonly<Record<string, string>>;
}
