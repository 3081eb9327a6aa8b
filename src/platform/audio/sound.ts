import { hzOf, parsePitch } from './pitch.ts';

/** A sound effect. Its samples are cached by identity, so define it once, as a constant. */
export interface Sound {
  readonly layers: readonly Layer[];
  /** Keeps its exact pitch. Other sounds vary a little, so that repeats do not tire the ear. */
  readonly tuneful?: boolean;
  /** `normal` by default. */
  readonly priority?: Priority;
}

/**
 * How a sound fares in a busy fight. A `background` sound may come many times a second, and is softer the
 * more of them there are. An `urgent` one must be heard, so all the others dip under it.
 */
export type Priority = 'background' | 'normal' | 'urgent';

export type Layer = Tone | Noise;

interface Contour {
  /** The layer's peak, from 0 to 1. */
  readonly volume: number;
  /** How long it takes to die away, after the attack. */
  readonly seconds: number;
  /** When it starts, counted from the start of the sound. */
  readonly delaySeconds?: number;
  /** How long it takes to swell. Without one, the layer is struck. */
  readonly attackSeconds?: number;
  /** The share of the peak left after the first quick drop: near 0 is a tick, 1 an even fade. */
  readonly body?: number;
  /** The rate of a flutter in volume: a rattle, a crackle, a shimmer. Each beat restarts a slide. */
  readonly flutterHz?: number;
}

export interface Tone extends Contour {
  readonly wave: 'sine' | 'triangle' | 'saw' | 'square';
  readonly hz: number;
  /** The pitch slides evenly to this. */
  readonly endHz?: number;
  /** Roughens the tone: 1 is husky, 10 is nearly noise. */
  readonly grit?: number;
  readonly lowpassHz?: number;
}

export interface Noise extends Contour {
  readonly wave: 'noise';
  /** Which side of `hz` is kept: low rumbles, high hisses. */
  readonly pass: 'low' | 'high';
  readonly hz: number;
}

/** One layer for each of `notes` (such as `'C5 E5 G5'`), `gapSeconds` apart. A gap of 0 gives a chord. */
export function jingle(notes: string, gapSeconds: number, tone: Omit<Tone, 'hz'>): Tone[] {
  return notes.split(' ').map((note, index) => ({
    ...tone,
    hz: hzOf(parsePitch(note)),
    delaySeconds: (tone.delaySeconds ?? 0) + index * gapSeconds,
  }));
}
