import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import * as z from 'zod';
import { digest } from './hash.ts';

/** A generator's four words. It is plain data, so it sits in a game's state and is advanced in place. */
export const streamSchema = z.array(z.int32()).length(4);
export type Stream = z.infer<typeof streamSchema>;

export interface Range {
  min: number;
  max: number;
}

/** Each purpose and place has its own stream, so that a critical hit cannot change the next room. */
export function openStream(seed: string, purpose: string, ...place: number[]): Stream {
  // pure-rand does not scramble its seeds, so similar ones are spread by a hash first.
  const words = new DataView(digest(JSON.stringify([seed, purpose, ...place])).buffer);
  return [0, 4, 8, 12].map((offset) => words.getInt32(offset));
}

/** A whole number from `min` to `max`, both included. */
export function rollInt(stream: Stream, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(stream);
  const value = uniformInt(generator, min, max);
  generator.getState().forEach((word, index) => {
    stream[index] = word;
  });
  return value;
}

export function rollIn(stream: Stream, range: Range): number {
  return rollInt(stream, range.min, range.max);
}

const FRACTION_STEPS = 0x1000_0000;

/**
 * From 0 up to, but not including, 1. Every hit rolls one, so this is a step of xoroshiro128+ done in place,
 * where `rollInt` builds a generator. A test holds the two to the same results.
 */
export function rollFraction(stream: Stream): number {
  const high0 = stream[0] ?? 0;
  const low0 = stream[1] ?? 0;
  const low1 = stream[3] ?? 0;
  const high = (stream[2] ?? 0) ^ high0;
  const low = low1 ^ low0;
  stream[0] = (high0 << 24) ^ (low0 >>> 8) ^ high ^ ((high << 16) | (low >>> 16));
  stream[1] = (low0 << 24) ^ (high0 >>> 8) ^ low ^ (low << 16);
  stream[2] = (low << 5) ^ (high >>> 27);
  stream[3] = (high << 5) ^ (low >>> 27);
  return ((low0 + low1) & (FRACTION_STEPS - 1)) / FRACTION_STEPS;
}

export function rollPercent(stream: Stream, percent: number): boolean {
  return rollFraction(stream) * 100 < percent;
}

export function pickOne<Option>(stream: Stream, options: readonly Option[]): Option {
  const option = options.length > 0 ? options[rollInt(stream, 0, options.length - 1)] : undefined;
  if (option === undefined) throw new RangeError('there is nothing to pick from');
  return option;
}

export function pickWeighted<Option>(
  stream: Stream,
  options: readonly Option[],
  weightOf: (option: Option) => number,
): Option {
  const total = options.reduce((sum, option) => sum + weightOf(option), 0);
  let remaining = rollFraction(stream) * total;
  for (const option of options) {
    remaining -= weightOf(option);
    if (remaining < 0) return option;
  }
  throw new RangeError('no option has any weight');
}

/** Picks an option and removes it from the list. */
export function takeOne<Option>(stream: Stream, options: Option[]): Option {
  const option = pickOne(stream, options);
  options.splice(options.indexOf(option), 1);
  return option;
}
