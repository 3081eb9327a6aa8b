import { expect, test } from 'vitest';
import { afterResistance, assistsSchema, NO_ASSISTS, sameAssists } from './assists.ts';

test('assists stored without aim assist open with it off', () => {
  expect(assistsSchema.parse({ speedPercent: 100, resistancePercent: 0 })).toEqual(NO_ASSISTS);
});

test('aim assist is an assist', () => {
  expect(sameAssists({ ...NO_ASSISTS, aimAssist: true }, NO_ASSISTS)).toBe(false);
});

test.each([
  [10, 0, 10],
  [10, 50, 5],
  [10, 75, 3],
  [1, 75, 1],
  [0, 75, 0],
])('a hit of %i against a resistance of %i in 100 costs %i', (damage, percent, cost) => {
  expect(afterResistance(damage, percent)).toBe(cost);
});
