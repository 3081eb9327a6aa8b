import { expect, test } from 'vitest';
import { assemble } from '../../rules/gun/assembly.ts';
import { rowIn } from '../../testing/names.ts';
import { plain } from '../../testing/plain.ts';
import { sumOf } from './figure-words.ts';

test.each([
  ['dart', undefined],
  ['dart plus-five', '10 + 4 = 14'],
  ['dart double', '10 × 1.5 = 15'],
  ['dart double plus-five', '(10 + 4) × 1.5 = 21'],
  ['dart six-off half-price', '(10 − 6) × 0.5 = 2'],
  ['dart six-off six-off', '10 − 12, but at least 1'],
])("the sum for '%s'", (gun, sum) => {
  expect(sumOf(assemble(rowIn(plain, gun)))).toBe(sum);
});
