import { expect, test } from 'vitest';
import { MAX_SEED_LENGTH, normalSeed, nthSeed } from './seed.ts';

test.each([
  ['  Blue Moon\t\n', 'blue moon'],
  ['\u00a0moon\u3000', 'moon'],
  ['CAFE\u0301', 'caf\u00e9'],
  ['Straße', 'strasse'],
  ['STRAẞE', 'strasse'],
  ['οδοσ', 'οδος'],
  ['🐉 42', '🐉 42'],
])('the seed %j is %j', (typed, seed) => {
  expect(normalSeed(typed)).toBe(seed);
  expect(normalSeed(seed)).toBe(seed);
});

test('a long seed is cut, and does not end on a space', () => {
  const kept = 'a'.repeat(MAX_SEED_LENGTH - 1);
  expect(normalSeed(`${kept} b`)).toBe(kept);
});

test('a batch starts with the seed itself, then numbers its runs from 2', () => {
  expect([0, 1, 2].map((index) => nthSeed(' Moon ', index))).toEqual(['moon', 'moon-2', 'moon-3']);
});

test('the longest seed makes room for the number', () => {
  expect(nthSeed('a'.repeat(MAX_SEED_LENGTH), 9)).toBe(`${'a'.repeat(MAX_SEED_LENGTH - 3)}-10`);
});
