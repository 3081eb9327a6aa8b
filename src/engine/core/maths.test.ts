import { expect, test } from 'vitest';
import { atan2, clamp, cos, least, lerp, sin, sum } from './maths.ts';

const { PI } = Math;
const PROMISED_ERROR = 1e-9;
const ANGLES = Array.from({ length: 20_001 }, (_, step) => (step - 10_000) / 100);

const worst = (errorAt) => Math.max(...ANGLES.map((angle) => Math.abs(errorAt(angle))));

test.each([
  [0, 0, 1],
  [30, 1 / 2, Math.sqrt(3) / 2],
  [45, Math.SQRT1_2, Math.SQRT1_2],
  [90, 1, 0],
  [180, 0, -1],
  [-120, -Math.sqrt(3) / 2, -1 / 2],
])('the sine and cosine of %i° are the textbook ones', (degrees, sine, cosine) => {
  expect(sin((degrees * PI) / 180)).toBeCloseTo(sine, 9);
  expect(cos((degrees * PI) / 180)).toBeCloseTo(cosine, 9);
});

test('sine and cosine follow the built-in ones for sixteen turns each way', () => {
  expect(worst((angle) => sin(angle) - Math.sin(angle))).toBeLessThan(PROMISED_ERROR);
  expect(worst((angle) => cos(angle) - Math.cos(angle))).toBeLessThan(PROMISED_ERROR);
});

test('a sine never exceeds 1, so the root of 1 − sin² is a number', () => {
  expect(sin(PI / 2)).toBeLessThanOrEqual(1);
  expect(cos(PI)).toBeGreaterThanOrEqual(-1);
});

test.each([1e-6, 1, 1e6])('atan2 follows the built-in one all round a circle of radius %d', (radius) => {
  const errorAt = (angle) => {
    const [y, x] = [radius * Math.sin(angle), radius * Math.cos(angle)];
    return atan2(y, x) - Math.atan2(y, x);
  };
  expect(worst(errorAt)).toBeLessThan(PROMISED_ERROR);
});

test('atan2 is exact on the axes, and 0 at the origin', () => {
  const angles = [atan2(0, 1), atan2(1, 0), atan2(0, -1), atan2(-1, 0), atan2(0, 0)];
  expect(angles).toEqual([0, PI / 2, PI, -PI / 2, 0]);
});

test('atan2 ignores the sign of zero, which a save would lose', () => {
  expect(atan2(-0, -1)).toBe(PI);
});

test('clamp, lerp and sum', () => {
  expect([-1, 2, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 2, 5]);
  expect([0, 0.25, 1].map((fraction) => lerp(10, 30, fraction))).toEqual([10, 15, 30]);
  expect(sum(['a', 'bcd'], (word) => word.length)).toBe(4);
});

test('least takes the earliest of equals, even at an infinite cost', () => {
  expect(least(['ccc', 'a', 'b'], (word) => word.length)).toBe('a');
  expect(least(['a', 'b'], () => Infinity)).toBe('a');
  expect(least([], () => 0)).toBeUndefined();
});
