import { expect, test } from 'vitest';
import { afterResistance } from './assists.ts';

test.each([
  [10, 0, 10],
  [10, 50, 5],
  [10, 75, 3],
  [1, 75, 1],
  [0, 75, 0],
])('a hit of %i against a resistance of %i in 100 costs %i', (damage, percent, cost) => {
  expect(afterResistance(damage, percent)).toBe(cost);
});
