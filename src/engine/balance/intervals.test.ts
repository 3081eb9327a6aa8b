import { expect, test } from 'vitest';
import { changeOfShare, isClear, meanOf, shareOf } from './intervals.ts';

function near(value: number, low: number, high: number, digits = 3) {
  const close = (figure: number) => expect.closeTo(figure, digits);
  return { value: close(value), low: close(low), high: close(high) };
}

test("each end of a share's interval is the rate from which the count lies 1.96 standard errors", () => {
  for (const [hits, trials] of [
    [1, 29],
    [15, 148],
    [81, 263],
  ]) {
    const { value, low, high } = shareOf(hits, trials);
    const errorsFrom = (rate) => (value - rate) / Math.sqrt((rate * (1 - rate)) / trials);
    expect([value, errorsFrom(low), errorsFrom(high)]).toEqual([
      hits / trials,
      expect.closeTo(1.96, 3),
      expect.closeTo(-1.96, 3),
    ]);
  }
});

test('none out of ten, or all, is not certainty', () => {
  const doubt = 3.8415 / (10 + 3.8415);
  expect(shareOf(0, 10)).toEqual({ value: 0, low: 0, high: expect.closeTo(doubt, 4) });
  expect(shareOf(10, 10)).toEqual({ value: 1, low: expect.closeTo(1 - doubt, 4), high: 1 });
});

test.each([
  [2, 12.706],
  [6, 2.571],
  [30, 2.045],
  [1000, 1.962],
])("the mean of %i values has Student's margin of %f standard errors", (count, t) => {
  const values = Array.from({ length: count }, (_, at) => (at % 2 === 0 ? 4 : 6));
  const margin = t / Math.sqrt(count - 1);
  expect(meanOf(values)).toEqual(near(5, 5 - margin, 5 + margin, 2));
});

test('there is no estimate from too little', () => {
  expect([shareOf(0, 0), meanOf([]), meanOf([7])]).toEqual([null, null, null]);
});

test('paired trials count only the pairs that disagree', () => {
  const margin = 1.96 * Math.sqrt((0.14 - 0.01) / 100);
  expect(changeOfShare(11, 1, 98)).toEqual(near(10 / 98, 0.1 - margin, 0.1 + margin));
  expect(isClear(changeOfShare(11, 1, 98))).toBe(true);
});

test('one pair settles nothing', () => {
  expect(changeOfShare(1, 0, 1)).toMatchObject({ value: 1, high: 1 });
  expect(isClear(changeOfShare(1, 0, 1))).toBe(false);
  expect(changeOfShare(0, 0, 1).high).toBeGreaterThan(0.5);
});
