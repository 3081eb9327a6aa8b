export type Instrument = Synth | Drum;

/** Oscillators, through a low-pass filter, through an envelope. */
export interface Synth {
  readonly kind: 'synth';
  readonly oscillators: readonly Oscillator[];
  readonly envelope: Envelope;
  readonly filter?: Filter;
  /** Fades in, as a player's does, so that short notes stay plain. */
  readonly vibrato?: { readonly hz: number; readonly cents: number };
  /** Each note starts this far from its pitch, and slides to it. */
  readonly bend?: { readonly semitones: number; readonly seconds: number };
  /** The gap between the notes of a chord. */
  readonly strumSeconds?: number;
}

export interface Oscillator {
  /** A standard wave, or the strength of each harmonic from the fundamental up. */
  readonly wave: 'sine' | 'triangle' | 'sawtooth' | 'square' | readonly number[];
  readonly level: number;
  /** Its frequency as a multiple of the note's. */
  readonly ratio?: number;
  readonly detuneCents?: number;
  /** Dies away sooner than the note, like the knock of a mallet. */
  readonly fadeSeconds?: number;
}

export interface Envelope {
  readonly attackSeconds: number;
  readonly decaySeconds: number;
  /** The share of the peak that a held note settles at. */
  readonly sustain: number;
  readonly releaseSeconds: number;
}

/** The cutoff moves between two multiples of the note's frequency, so every register has the same colour. */
export interface Filter {
  readonly fromRatio: number;
  readonly toRatio: number;
  readonly seconds: number;
  /** A peak at the cutoff: 6 is nasal, and 12 squelches. */
  readonly resonanceDecibels?: number;
}

/** Unpitched: all its strokes sound together, and ring out whatever the note's length. */
export interface Drum {
  readonly kind: 'drum';
  readonly strokes: readonly Stroke[];
}

export type Stroke = Skin | Rattle;

/** A sine that falls in pitch as it fades. */
export interface Skin {
  readonly kind: 'skin';
  readonly level: number;
  readonly seconds: number;
  readonly fromHz: number;
  readonly toHz: number;
}

/** A burst of noise in a band around `hz`. */
export interface Rattle {
  readonly kind: 'rattle';
  readonly level: number;
  readonly seconds: number;
  readonly hz: number;
  /** The band's Q: 1 hisses, 10 rings. */
  readonly focus: number;
  readonly attackSeconds?: number;
}
