import { expect, test } from 'vitest';
import { Total } from './stats.ts';

function totalOf(...modifiers) {
  const total = new Total();
  for (const modifier of modifiers) total.include(...modifier);
  return total;
}

test('adds come first, increases add up, and factors multiply, in whatever order they are given', () => {
  const modifiers = [
    ['multiply', 2],
    ['increase', 30],
    ['add', 4],
    ['multiply', 3],
    ['increase', 20],
    ['add', 6],
  ];
  for (const order of [modifiers, modifiers.toReversed()]) {
    expect(totalOf(...order).applyTo('damage', 10)).toBe((10 + 4 + 6) * 1.5 * 2 * 3);
  }
});

test('at half strength each modifier goes half of the way from doing nothing', () => {
  const total = totalOf(['add', 4, 0.5], ['increase', 100, 0.5], ['multiply', 3, 0.5]);
  expect(total.applyTo('damage', 10)).toBe(12 * 1.5 * 2);
});

test('a stat stops at 0, and two negatives do not make a positive', () => {
  expect(totalOf(['add', -20], ['increase', -300]).applyTo('damage', 10)).toBe(0);
  expect(totalOf(['multiply', -2], ['multiply', -2]).applyTo('damage', 10)).toBe(0);
});

test("modifiers stop at a stat's limit, but a bonus never lowers a base that is past it", () => {
  expect(totalOf(['add', 90]).applyTo('dodgePercent', 0)).toBe(60);
  expect(totalOf(['increase', 10]).applyTo('range', 5000)).toBe(5000);
});

test('reductions of damage taken leave a quarter however they add up, and a factor still applies', () => {
  const reductions = [
    ['increase', -55],
    ['increase', -60],
  ];
  expect(totalOf(...reductions).applyTo('damageTaken', 40)).toBe(10);
  expect(totalOf(...reductions, ['multiply', 0.5]).applyTo('damageTaken', 40)).toBe(5);
});

test('a runaway product stays a number', () => {
  const total = totalOf(...Array(200).fill(['multiply', 10_000]));
  expect([total.applyTo('damage', 5), total.applyTo('damage', 0)]).toEqual([1e6, 0]);
});
