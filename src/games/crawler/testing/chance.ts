import { expect } from 'vitest';
import { nthSeed } from '../../../engine/core/seed.ts';

/** A true rate strays further than this about once in 16,000 samples. */
const STANDARD_ERRORS = 4;

export function seeds(count: number): string[] {
  return Array.from({ length: count }, (_, index) => nthSeed('fivefold', index));
}

export function percentOf(trials: readonly boolean[]): number {
  return (100 * trials.filter(Boolean).length) / trials.length;
}

/** Expects independent trials to succeed at a rate, to within the binomial's own noise. */
export function expectRate(trials: readonly boolean[], percent: number): void {
  const standardError = Math.sqrt((percent * (100 - percent)) / trials.length);
  const measured = percentOf(trials);
  const complaint = `${measured.toFixed(2)}% of ${trials.length} is too far from ${percent}%`;
  expect(Math.abs(measured - percent), complaint).toBeLessThanOrEqual(STANDARD_ERRORS * standardError);
}

/** The different numbers in a list, lowest first. */
export function distinct(values: readonly (number | null | undefined)[]): number[] {
  return [...new Set(values)].map((value) => value ?? Number.NaN).sort((a, b) => a - b);
}

export function wholeNumbers(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}
